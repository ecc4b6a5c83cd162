package framewalk.slicing.rough;

import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Flattening;
import framewalk.render.Pixels;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A sheet as it might come from a sprite site or a screenshot, with the truth about it.
 *
 * @param art the same size as {@code image}, with only the frames' own pixels
 */
public record Spoiled(Pixels image, Pixels art, Grid grid) {
  public static Spoiled of(Pixels art, Grid grid) {
    return new Spoiled(art, art, grid);
  }

  public Spoiled on(int color) {
    return onSquares(color, color, 1);
  }

  public Spoiled onSquares(int first, int second, double size) {
    Pixels ground = new Pixels(image.width(), image.height());
    Arrays.setAll(
        ground.argb(),
        at ->
            0xff000000
                | (((int) (at % image.width() / size) + (int) (at / image.width() / size)) % 2 == 0
                    ? first
                    : second));
    return new Spoiled(Flattening.flatten(ground, List.of(image), null), art, grid);
  }

  /** With clear room added at the left, top and bottom. */
  public Spoiled padded(int left, int top, int bottom) {
    Rect area = new Rect(-left, -top, image.width() + left, image.height() + top + bottom);
    return new Spoiled(
        image.crop(area),
        art.crop(area),
        grid.withMargin(grid.marginX() + left, grid.marginY() + top));
  }

  /** With something painted over it that is no art. */
  public Spoiled painted(Consumer<Graphics2D> painter) {
    BufferedImage canvas =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = canvas.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    painter.accept(graphics);
    graphics.dispose();
    return new Spoiled(Flattening.flatten(image, List.of(pixelsOf(canvas)), null), art, grid);
  }

  /** Saved as a JPEG of this quality, out of 100, and read again. */
  public Spoiled compressed(int quality) {
    BufferedImage opaque =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
    opaque.setRGB(0, 0, image.width(), image.height(), image.argb(), 0, image.width());
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality / 100f);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(opaque, null, null), settings);
      out.flush();
      return new Spoiled(
          pixelsOf(ImageIO.read(new ByteArrayInputStream(bytes.toByteArray()))), art, grid);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
  }

  private static Pixels pixelsOf(BufferedImage image) {
    int width = image.getWidth();
    return new Pixels(
        width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
  }

  /**
   * The share of the art that still shows. Pixels under half opaque count as neither art nor
   * background.
   */
  public double artKept(Pixels cleaned) {
    return share(at -> art.argb()[at] >>> 24 > 127, at -> cleaned.argb()[at] >>> 24 != 0);
  }

  /** The share of all that is not art, text included, that is now clear. */
  public double backgroundRemoved(Pixels cleaned) {
    return share(at -> art.argb()[at] >>> 24 == 0, at -> cleaned.argb()[at] >>> 24 == 0);
  }

  private double share(IntPredicate among, IntPredicate right) {
    return IntStream.range(0, art.argb().length)
        .filter(among)
        .map(at -> right.test(at) ? 1 : 0)
        .average()
        .orElse(1);
  }
}
