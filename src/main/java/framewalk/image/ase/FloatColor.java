package framewalk.image.ase;

import java.util.function.DoubleUnaryOperator;

/**
 * A colour with channels from 0 to 1, for the blend modes that trade hue, saturation and
 * luminosity. The formulas are those of the W3C's Compositing and Blending.
 */
record FloatColor(double red, double green, double blue) {
  private static final int RED = 0;
  private static final int GREEN = 1;
  private static final int BLUE = 2;

  static FloatColor of(int rgb) {
    return new FloatColor(
        (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
  }

  int rgb() {
    return (int) (255 * red) << 16 | (int) (255 * green) << 8 | (int) (255 * blue);
  }

  /** With the other's luminosity, and paler if it would not fit otherwise. */
  FloatColor litAs(FloatColor other) {
    double gain = other.luminosity() - luminosity();
    FloatColor lit = map(channel -> channel + gain);
    double grey = lit.luminosity();
    double least = lit.least();
    double most = lit.most();
    if (least < 0) {
      lit = lit.map(channel -> grey + (channel - grey) * grey / (grey - least));
    }
    if (most > 1) {
      lit = lit.map(channel -> grey + (channel - grey) * (1 - grey) / (most - grey));
    }
    return lit;
  }

  /**
   * With the other's saturation. When two channels are equal, Aseprite can give one channel two
   * ranks and leave another as it was. Artists have seen and kept that result, so it is kept here.
   */
  FloatColor saturatedAs(FloatColor other) {
    double saturation = other.most() - other.least();
    int low = red < Math.min(green, blue) ? RED : green < blue ? GREEN : BLUE;
    int high = red > Math.max(green, blue) ? RED : green > blue ? GREEN : BLUE;
    int middle = middle();
    double range = most() - least();
    double[] channels = {red, green, blue};
    channels[middle] = range > 0 ? (channels[middle] - least()) * saturation / range : 0;
    channels[high] = range > 0 ? saturation : 0;
    channels[low] = 0;
    return new FloatColor(channels[RED], channels[GREEN], channels[BLUE]);
  }

  private int middle() {
    if ((red > green) == (green > blue)) {
      return GREEN;
    }
    boolean blueIsBetween = red > green ? red > blue : blue > red;
    return blueIsBetween ? BLUE : RED;
  }

  private double luminosity() {
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  }

  private double least() {
    return Math.min(red, Math.min(green, blue));
  }

  private double most() {
    return Math.max(red, Math.max(green, blue));
  }

  private FloatColor map(DoubleUnaryOperator change) {
    return new FloatColor(
        change.applyAsDouble(red), change.applyAsDouble(green), change.applyAsDouble(blue));
  }
}
