package framewalk.render;

import framewalk.model.SheetBackground;

/**
 * How far each pixel of an image is from its background. Brightness and hue are kept apart, because
 * JPEG stores hue at half the resolution and smears it well past an edge.
 */
final class Contrast {
  /** Compression noise spreads about a block from the edge that causes it; this is half of one. */
  private static final int TILE = 4;

  private final int width;
  private final int height;
  private final int tolerance;
  private final byte[] brightness;
  private final byte[] hue;
  private final int tilesAcross;

  /** The greatest contrast in and round each tile. */
  private final byte[] strongest;

  Contrast(Pixels image, SheetBackground background) {
    width = image.width();
    height = image.height();
    tolerance = background.tolerance();
    brightness = new byte[width * height];
    hue = new byte[width * height];
    tilesAcross = (width + TILE - 1) / TILE;
    byte[] tiles = new byte[tilesAcross * ((height + TILE - 1) / TILE)];
    for (int y = 0, at = 0; y < height; y++) {
      for (int x = 0; x < width; x++, at++) {
        int pixel = image.argb()[at];
        if (pixel >>> 24 != 0) {
          measure(at, pixel, background.colorAt(x, y, pixel));
          int tile = y / TILE * tilesAcross + x / TILE;
          tiles[tile] = (byte) Math.max(tiles[tile] & 255, at(at));
        }
      }
    }
    strongest = new byte[tiles.length];
    for (int tile = 0; tile < tiles.length; tile++) {
      strongest[tile] = (byte) greatestRound(tiles, tilesAcross, tile);
    }
  }

  private void measure(int at, int pixel, int behind) {
    int red = (pixel >> 16 & 255) - (behind >> 16 & 255);
    int green = (pixel >> 8 & 255) - (behind >> 8 & 255);
    int blue = (pixel & 255) - (behind & 255);
    int light = (77 * red + 150 * green + 29 * blue) / 256;
    brightness[at] = (byte) Math.abs(light);
    // Rounded up, so that no other colour measures 0.
    hue[at] =
        (byte)
            Math.min(
                255,
                (Math.abs(red - light) + Math.abs(blue - light) + Math.abs(green - light) + 1) / 2);
  }

  /** From 0 for the background's own colour to 255. */
  int at(int at) {
    return Math.max(brightness[at] & 255, hue[at] & 255);
  }

  /** Whether noise can explain the pixel, or the hue that is smeared from one beside it. */
  boolean isNoise(int at) {
    if (2 * at(at) <= tolerance) {
      return true;
    }
    double noise = noiseAt(at);
    return (brightness[at] & 255) <= noise
        && (hue[at] & 255) <= Math.max(noise, noise / 2 + smear(at, 0.45));
  }

  /** Whether the pixel is only an echo of a far stronger one beside it. */
  boolean isEcho(int at) {
    return (brightness[at] & 255)
            <= Math.min(3 * tolerance, 0.2 * greatestRound(brightness, width, at))
        && (hue[at] & 255) <= noiseAt(at) + smear(at, 0.75);
  }

  /** From half the tolerance in the open, to one and a half times it near the strongest edges. */
  double noiseAt(int at) {
    int tile = at / width / TILE * tilesAcross + at % width / TILE;
    return tolerance * (0.5 + (strongest[tile] & 255) / 255.0);
  }

  private double smear(int at, double share) {
    return Math.min(8 * tolerance, share * greatestRound(hue, width, at));
  }

  private static int greatestRound(byte[] values, int width, int at) {
    int x = at % width;
    int greatest = 0;
    for (int row = at < width ? at : at - width;
        row <= at + width && row < values.length;
        row += width) {
      for (int i = x == 0 ? row : row - 1; i <= (x == width - 1 ? row : row + 1); i++) {
        greatest = Math.max(greatest, values[i] & 255);
      }
    }
    return greatest;
  }
}
