package framewalk.image.ase;

import framewalk.image.codec.ByteReader;
import java.io.EOFException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The colours that an indexed pixel can name. A chunk gives changes to the palette before it. */
final class AsePalette {
  private static final int SIZE = 256;
  private static final int OPAQUE = 0xff000000;
  private static final int HAS_NAME = 1;

  static final AsePalette BLACK =
      new AsePalette(IntStream.generate(() -> OPAQUE).limit(SIZE).toArray());

  private final int[] colors;

  private AsePalette(int[] colors) {
    this.colors = colors;
  }

  int color(int index) {
    return colors[index];
  }

  AsePalette changedBy(ByteReader in) throws EOFException {
    long size = in.u32();
    long first = in.u32();
    long last = in.u32();
    in.skip(8);
    int[] changed = colors.clone();
    for (long index = first; index <= last; index++) {
      int flags = in.u16();
      int color = in.u8() << 16 | in.u8() << 8 | in.u8() | in.u8() << 24;
      if ((flags & HAS_NAME) != 0) {
        in.skip(in.u16());
      }
      if (index < SIZE) {
        changed[(int) index] = color;
      }
    }
    if (size > 0 && size < SIZE) {
      Arrays.fill(changed, (int) size, SIZE, 0);
    }
    return new AsePalette(changed);
  }

  /** The older chunks hold runs of opaque colours, with 6 or 8 bits a channel. */
  AsePalette changedByRuns(ByteReader in, int bits) throws EOFException {
    int[] changed = colors.clone();
    int first = 0;
    for (int runs = in.u16(); runs > 0; runs--) {
      first += in.u8();
      int count = in.u8();
      for (int index = first; index < first + (count == 0 ? SIZE : count); index++) {
        int color = OPAQUE | channel(in, bits) << 16 | channel(in, bits) << 8 | channel(in, bits);
        if (index < SIZE) {
          changed[index] = color;
        }
      }
    }
    return new AsePalette(changed);
  }

  private static int channel(ByteReader in, int bits) throws EOFException {
    int high = in.u8() << (8 - bits) & 0xff;
    return high | high >> bits;
  }
}
