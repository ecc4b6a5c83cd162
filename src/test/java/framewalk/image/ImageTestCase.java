package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.FramewalkException;
import framewalk.render.Pixels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;

/** Reads bytes as a user's file would be read, under a name that tells nothing. */
abstract class ImageTestCase {
  static final int CLEAR = 0;
  static final int BLACK = 0xFF000000;
  static final int WHITE = 0xFFFFFFFF;
  static final int RED = 0xFFFF0000;
  static final int GREEN = 0xFF00FF00;
  static final int BLUE = 0xFF0000FF;

  @TempDir Path folder;

  Path file(byte[] bytes) {
    try {
      Path file = folder.resolve("picture.data");
      Files.deleteIfExists(file);
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Pixels read(byte[] bytes) {
    return ImageFiles.read(file(bytes));
  }

  int[] colors(Bytes bytes) {
    return read(bytes.toArray()).argb();
  }

  void assertRefused(byte[] bytes, String reason) {
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining(reason);
  }

  /** The picture that other programs were given to write the fixtures. */
  static Pixels ramp() {
    Pixels ramp = new Pixels(19, 13);
    for (int y = 0; y < ramp.height(); y++) {
      for (int x = 0; x < ramp.width(); x++) {
        int rgb = (40 + x * 5) << 16 | (60 + y * 6) << 8 | (200 - x * 2 - y * 3);
        ramp.set(x, y, (x * 37 + y * 59) << 24 | rgb);
      }
    }
    return ramp;
  }

  static Pixels opaqueRamp() {
    Pixels ramp = ramp();
    Arrays.setAll(ramp.argb(), i -> BLACK | ramp.argb()[i]);
    return ramp;
  }

  static byte[] fixture(String name) {
    try (InputStream in = ImageTestCase.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] writtenByJdk(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(ImageIO.write(image, format, out)).isTrue();
    return out.toByteArray();
  }

  static void assertSame(Pixels actual, Pixels expected) {
    assertThat(actual.size()).isEqualTo(expected.size());
    assertThat(actual.argb()).isEqualTo(expected.argb());
  }

  /** Alpha must be exact, and each colour sample within the tolerance. */
  static void assertClose(Pixels actual, Pixels expected, int tolerance) {
    assertThat(actual.size()).isEqualTo(expected.size());
    for (int i = 0; i < expected.argb().length; i++) {
      for (int shift = 0; shift < 32; shift += 8) {
        int error = (actual.argb()[i] >> shift & 0xFF) - (expected.argb()[i] >> shift & 0xFF);
        assertThat(Math.abs(error))
            .as("pixel %d, bit %d", i, shift)
            .isLessThanOrEqualTo(shift == 24 ? 0 : tolerance);
      }
    }
  }
}
