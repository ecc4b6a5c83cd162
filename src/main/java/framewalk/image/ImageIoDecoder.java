package framewalk.image;

import framewalk.model.FramewalkException;
import framewalk.render.Pixels;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Runs an ImageIO reader of 8-bit samples in memory, strictly, and with no colour conversion. */
final class ImageIoDecoder {
  private ImageIoDecoder() {}

  static Pixels decode(ImageReader reader, byte[] bytes) throws IOException {
    // A reader that meets damage may only warn, and make up the rest of the picture.
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener(
        (source, warning) -> {
          warnings.add(warning);
          source.abort();
        });
    Raster raster;
    try (ImageInputStream in = new StrictStream(bytes)) {
      reader.setInput(in);
      raster = readRaster(reader);
    } catch (FramewalkException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // Readers answer bad data with all sorts of exceptions, and wrap the stream's own.
      Decoding.stopIfInterrupted();
      if (e.getCause() instanceof OutOfMemoryError memory) {
        throw memory;
      }
      throw new IOException(Decoding.UNPACKABLE, e);
    } finally {
      reader.dispose();
    }
    Decoding.require(warnings.isEmpty(), Decoding.UNPACKABLE);
    return toPixels(raster);
  }

  private static Raster readRaster(ImageReader reader) throws IOException {
    Decoding.checkSize(reader.getWidth(0), reader.getHeight(0));
    return reader.read(0).getRaster();
  }

  /** Takes the samples themselves, because {@code getRGB} would brighten greys. */
  private static Pixels toPixels(Raster raster) {
    Pixels picture = new Pixels(raster.getWidth(), raster.getHeight());
    int bands = raster.getNumBands();
    int nextColor = bands >= 3 ? 1 : 0;
    int[] row = new int[picture.width() * bands];
    for (int y = 0; y < picture.height(); y++) {
      Decoding.stopIfInterrupted();
      raster.getPixels(0, y, picture.width(), 1, row);
      for (int x = 0, at = 0; x < picture.width(); x++, at += bands) {
        int alpha = bands % 2 == 0 ? row[at + bands - 1] : 255;
        picture.set(
            x, y, Decoding.argb(alpha, row[at], row[at + nextColor], row[at + 2 * nextColor]));
      }
    }
    return picture;
  }
}
