package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.image.png.PngEncoder;
import framewalk.model.FramewalkException;
import framewalk.render.Pixels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngEncoderTest extends ImageTestCase {
  @ParameterizedTest
  @CsvSource({"1,1", "1,50", "37,23", "16400,16"})
  void everyValueSurvives(int width, int height) throws IOException {
    assertSurvives(new Pixels(width, height, new Random(1).ints(width * height).toArray()));
  }

  @Test
  void aGradientIsFilteredToASmallFile() throws IOException {
    Pixels gradient = new Pixels(256, 256);
    Arrays.setAll(gradient.argb(), i -> i << 16 | i);
    assertSurvives(gradient);
    assertThat(PngEncoder.encode(gradient)).hasSizeLessThan(3000);
  }

  @Test
  void theSamePictureGivesTheSameBytes() {
    assertThat(PngEncoder.encode(ramp())).isEqualTo(PngEncoder.encode(ramp()));
  }

  @Test
  void anEmptyPictureIsRefused() {
    assertThatThrownBy(() -> PngEncoder.encode(new Pixels(0, 4)))
        .isInstanceOf(FramewalkException.class);
  }

  private void assertSurvives(Pixels picture) throws IOException {
    byte[] png = PngEncoder.encode(picture);
    BufferedImage byJdk = ImageIO.read(new ByteArrayInputStream(png));
    assertThat(byJdk.getRGB(0, 0, picture.width(), picture.height(), null, 0, picture.width()))
        .isEqualTo(picture.argb());
    assertSame(read(png), picture);
  }
}
