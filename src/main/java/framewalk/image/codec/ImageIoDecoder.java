package framewalk.image.codec;

import framewalk.files.FileProblems;
import framewalk.model.FramewalkException;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Runs an ImageIO reader in memory, strictly, and with no colour conversion. */
public final class ImageIoDecoder {
  private ImageIoDecoder() {}

  public static Pixels decode(ImageReader reader, byte[] bytes) throws IOException {
    return toPixels(read(reader, bytes));
  }

  /** The first image as the reader gives it. The reader is disposed of. */
  private static BufferedImage read(ImageReader reader, byte[] bytes) throws IOException {
    // A reader that meets damage may only warn, and make up the rest of the picture.
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener(
        (source, warning) -> {
          warnings.add(warning);
          source.abort();
        });
    BufferedImage image;
    try (ImageInputStream in = new StrictStream(bytes)) {
      reader.setInput(in);
      Decoding.checkSize(reader.getWidth(0), reader.getHeight(0));
      image = reader.read(0);
    } catch (FramewalkException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // Readers answer bad data with all sorts of exceptions, and wrap the stream's own.
      Cancellation.stopIfInterrupted();
      if (FileProblems.isOutOfMemory(e)) {
        throw new OutOfMemoryError(e.getMessage());
      }
      throw new IOException(Decoding.UNPACKABLE, e);
    } finally {
      reader.dispose();
    }
    Decoding.require(warnings.isEmpty(), Decoding.UNPACKABLE);
    return image;
  }

  /** Takes the samples themselves, because {@code getRGB} would brighten greys. */
  private static Pixels toPixels(BufferedImage image) throws IOException {
    Raster raster = image.getRaster();
    Pixels picture = new Pixels(raster.getWidth(), raster.getHeight());
    int[] bits = raster.getSampleModel().getSampleSize();
    int[] row = new int[picture.width() * bits.length];
    for (int y = 0; y < picture.height(); y++) {
      Cancellation.stopIfInterrupted();
      raster.getPixels(0, y, picture.width(), 1, row);
      for (int x = 0; x < picture.width(); x++) {
        if (image.getColorModel() instanceof IndexColorModel palette) {
          Decoding.require(row[x] < palette.getMapSize(), "a colour is not in its palette");
          picture.set(x, y, palette.getRGB(row[x]));
        } else {
          picture.set(x, y, color(row, x * bits.length, bits));
        }
      }
    }
    return picture;
  }

  /** The bands are a grey or red, green and blue, and then perhaps alpha. */
  private static int color(int[] row, int at, int[] bits) {
    int last = bits.length - 1;
    int alpha = bits.length % 2 == 0 ? Decoding.toEightBits(row[at + last], bits[last]) : 255;
    int first = Decoding.toEightBits(row[at], bits[0]);
    if (bits.length < 3) {
      return Decoding.grey(alpha, first);
    }
    return Decoding.argb(
        alpha,
        first,
        Decoding.toEightBits(row[at + 1], bits[1]),
        Decoding.toEightBits(row[at + 2], bits[2]));
  }
}
