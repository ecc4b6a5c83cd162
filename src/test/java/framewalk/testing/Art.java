package framewalk.testing;

import framewalk.image.png.PngEncoder;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.storage.StagedWrite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pictures for tests. In those written as text, each letter is a colour and a dot is clear. */
public final class Art {
  private Art() {}

  public static Pixels picture(String... rows) {
    int[] colors =
        String.join("", rows)
            .chars()
            .map(letter -> letter == '.' ? 0 : 0xff000000 | letter)
            .toArray();
    return new Pixels(rows[0].length(), rows.length, colors);
  }

  /** The reverse of {@link #picture}. A colour that is no letter reads as a question mark. */
  public static List<String> rowsOf(Pixels pixels) {
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < pixels.height(); y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < pixels.width(); x++) {
        int color = pixels.get(x, y);
        row.append(color >>> 24 == 0 ? '.' : color >>> 7 == 0xff000000 >>> 7 ? (char) color : '?');
      }
      rows.add(row.toString());
    }
    return rows;
  }

  /** A sheet whose pixels all differ. Its first is clear, so that it has no colour key. */
  public static Pixels numbered(int width, int height) {
    return new Pixels(
        width,
        height,
        IntStream.range(0, width * height).map(i -> i == 0 ? 0 : 0xff000000 | i).toArray());
  }

  public static Pixels filled(int width, int height, int color) {
    Pixels pixels = new Pixels(width, height);
    pixels.fill(pixels.bounds(), color);
    return pixels;
  }

  /** Writes the picture as a PNG. */
  public static Path write(Path file, Pixels pixels) {
    StagedWrite.save(file, PngEncoder.encode(pixels));
    return file;
  }

  /** Reads an image with the JDK's decoder, so that ours is not its own judge. */
  public static Pixels read(Path file) {
    try {
      BufferedImage image = ImageIO.read(file.toFile());
      int width = image.getWidth();
      int height = image.getHeight();
      return new Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One animation of ten frames of 32×32, wrapped over three rows: a block that slides right. */
  public static Pixels wrappedSlide() {
    Pixels sheet = new Pixels(128, 96);
    for (int i = 0; i < 10; i++) {
      sheet.fill(new Rect(i % 4 * 32 + 4 + i, i / 4 * 32 + 4, 14, 20), 0xff336699);
    }
    return sheet;
  }
}
