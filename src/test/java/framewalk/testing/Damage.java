package framewalk.testing;

import java.io.ByteArrayOutputStream;
import java.util.Random;
import java.util.stream.IntStream;

/** Spoils files for the tests of readers. */
public final class Damage {
  private Damage() {}

  /** A copy that is cut short, or has a stretch lost, repeated or overwritten, or a bit flipped. */
  public static byte[] to(byte[] whole, Random random) {
    int from = random.nextInt(whole.length);
    int length = 1 + random.nextInt(Math.min(whole.length - from, random.nextBoolean() ? 8 : 400));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(whole, 0, from);
    switch (random.nextInt(5)) {
      case 0 -> {
        return out.toByteArray();
      }
      case 1 -> {}
      case 2 ->
          IntStream.range(0, 2 + random.nextInt(random.nextBoolean() ? 3 : 300))
              .forEach(i -> out.write(whole, from, length));
      case 3 ->
          IntStream.range(0, length)
              .forEach(
                  i ->
                      out.write(i == 0 ? whole[from] ^ (1 << random.nextInt(8)) : whole[from + i]));
      default -> IntStream.range(0, length).forEach(i -> out.write(i < 4 ? 0xff : whole[from + i]));
    }
    out.write(whole, from + length, whole.length - from - length);
    return out.toByteArray();
  }
}
