package framewalk.slicing.grid;

import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.OptionalInt;

/** Finds the colour that stands for transparency on a sheet that has none. */
public final class ColorKeys {
  private ColorKeys() {}

  /** The {@code 0xRRGGBB} background; empty if the sheet has transparency or no flat background. */
  public static OptionalInt detect(Pixels pixels) {
    int[] argb = pixels.argb();
    if (argb.length == 0 || Arrays.stream(argb).anyMatch(color -> color >>> 24 == 0)) {
      return OptionalInt.empty();
    }
    long count = Arrays.stream(argb).filter(color -> color == argb[0]).count();
    return count * 4 > argb.length ? OptionalInt.of(argb[0] & 0xFFFFFF) : OptionalInt.empty();
  }
}
