package framewalk.image.webp;

import static framewalk.image.codec.Decoding.UNPACKABLE;
import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.BitReader;
import framewalk.image.codec.Decoding;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Unpacks one plane of lossless WebP: literal colours, recent colours and copies of earlier runs.
 */
final class WebpPlane {
  private static final int LITERALS = 256;
  private static final int FIRST_RECENT = LITERALS + 24;
  private static final int DISTANCES = 40;
  private static final int RECENT_HASH = 0x1E35A7BD;
  private static final List<Step> NEIGHBOURS = neighbours();

  /** A value for each square of a picture, whose side is 2 to the power of the bits. */
  record Tiles(int bits, Pixels values) {
    static Tiles read(BitReader in, int width, int height) throws IOException {
      int bits = 2 + in.read(3);
      return new Tiles(bits, readSmall(in, shrink(width, bits), shrink(height, bits)));
    }

    int at(int x, int y) {
      return values.get(x >> bits, y >> bits);
    }
  }

  private record Step(int x, int y) {}

  private record Codes(
      WebpPrefixCode green,
      WebpPrefixCode red,
      WebpPrefixCode blue,
      WebpPrefixCode alpha,
      WebpPrefixCode distance) {}

  private final BitReader in;
  private final int recentBits;
  private final int[] recent;

  private WebpPlane(BitReader in) throws IOException {
    this.in = in;
    recentBits = in.readFlag() ? in.read(4) : 0;
    require(recentBits <= 11, UNPACKABLE);
    recent = new int[recentBits == 0 ? 0 : 1 << recentBits];
  }

  /** The picture itself, whose tiles may each have their own codes. */
  static Pixels readMain(BitReader in, int width, int height) throws IOException {
    WebpPlane plane = new WebpPlane(in);
    return plane.read(width, height, in.readFlag() ? Tiles.read(in, width, height) : oneTile());
  }

  /** A palette, or the values of some tiles. */
  static Pixels readSmall(BitReader in, int width, int height) throws IOException {
    return new WebpPlane(in).read(width, height, oneTile());
  }

  static int shrink(int length, int bits) {
    return (length + (1 << bits) - 1) >> bits;
  }

  private static Tiles oneTile() {
    return new Tiles(WebpLossless.SIZE_BITS, new Pixels(1, 1));
  }

  private Pixels read(int width, int height, Tiles tiles) throws IOException {
    List<Codes> groups = readGroups(tiles);
    Pixels plane = new Pixels(width, height);
    int[] argb = plane.argb();
    for (int at = 0; at < argb.length; ) {
      Cancellation.stopIfInterrupted();
      Codes codes = groups.get(group(tiles.at(at % width, at / width)));
      int symbol = codes.green().decode(in);
      int count = 1;
      if (symbol < LITERALS) {
        int red = codes.red().decode(in);
        int blue = codes.blue().decode(in);
        argb[at] = Decoding.argb(codes.alpha().decode(in), red, symbol, blue);
      } else if (symbol < FIRST_RECENT) {
        count = readNumber(symbol - LITERALS);
        copy(argb, at, count, distance(readNumber(codes.distance().decode(in)), width));
      } else {
        argb[at] = recent[symbol - FIRST_RECENT];
      }
      for (int i = at; recentBits > 0 && i < at + count; i++) {
        recent[(argb[i] * RECENT_HASH) >>> (Integer.SIZE - recentBits)] = argb[i];
      }
      at += count;
    }
    return plane;
  }

  private List<Codes> readGroups(Tiles tiles) throws IOException {
    int last = Arrays.stream(tiles.values().argb()).map(WebpPlane::group).max().orElseThrow();
    List<Codes> groups = new ArrayList<>();
    while (groups.size() <= last) {
      groups.add(
          new Codes(
              WebpPrefixCode.read(in, FIRST_RECENT + recent.length),
              WebpPrefixCode.read(in, LITERALS),
              WebpPrefixCode.read(in, LITERALS),
              WebpPrefixCode.read(in, LITERALS),
              WebpPrefixCode.read(in, DISTANCES)));
    }
    return groups;
  }

  private static int group(int tile) {
    return (tile >> 8) & 0xFFFF;
  }

  /** A symbol gives the top two bits of a length or a distance, and how many more follow. */
  private int readNumber(int symbol) throws IOException {
    if (symbol < 4) {
      return symbol + 1;
    }
    int extraBits = symbol / 2 - 1;
    return ((2 + symbol % 2) << extraBits) + in.read(extraBits) + 1;
  }

  private static int distance(int number, int width) {
    if (number > NEIGHBOURS.size()) {
      return number - NEIGHBOURS.size();
    }
    Step back = NEIGHBOURS.get(number - 1);
    return Math.max(1, back.y() * width + back.x());
  }

  private static void copy(int[] argb, int at, int count, int distance) throws IOException {
    require(distance <= at && count <= argb.length - at, UNPACKABLE);
    for (int i = at; i < at + count; i++) {
      argb[i] = argb[i - distance];
    }
  }

  /** The smallest distances stand for the 120 nearest pixels, as steps to the left and up. */
  private static List<Step> neighbours() {
    List<Step> steps = new ArrayList<>();
    for (int y = 0; y < 8; y++) {
      for (int x = 8; x > (y == 0 ? 0 : -8); x--) {
        steps.add(new Step(x, y));
      }
    }
    steps.sort(
        Comparator.comparingInt((Step step) -> step.x() * step.x() + step.y() * step.y())
            .thenComparingInt(step -> Math.abs(step.x())));
    return List.copyOf(steps);
  }
}
