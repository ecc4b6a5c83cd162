package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import framewalk.image.codec.CompactPixels;
import framewalk.image.png.PngEncoder;
import framewalk.model.FramewalkException;
import framewalk.testing.Pages;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for every format when a read goes wrong. */
@Timeout(60)
class DamagedFilesTest extends ImageTestCase {
  private static final int TGA_FOOTER = 26;

  private final PrintStream realErr = System.err;
  private final ByteArrayOutputStream noise = new ByteArrayOutputStream();

  static Stream<Named<byte[]>> samples() {
    byte[] tga = fixture("run-length.tga");
    return Stream.concat(
        Stream.of(
            named("png", PngEncoder.encode(ramp())),
            named("apng", ApngReadingTest.animation(2, 1)),
            named("gif", GifReadingTest.animation(3)),
            named("tga", Arrays.copyOf(tga, tga.length - TGA_FOOTER))),
        Stream.of(
                "progressive.jpg",
                "swapped-profile.jpg",
                "alpha-mask.bmp",
                "lossless.webp",
                "lossy-alpha.webp",
                "animated.webp",
                "imagemagick.psd")
            .map(name -> named(name, fixture(name))));
  }

  @BeforeEach
  void listenForNoise() {
    System.setErr(new PrintStream(noise));
  }

  @AfterEach
  void nothingWasPrinted() {
    System.setErr(realErr);
    assertThat(noise.toString()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aCutFileIsRefusedOrGivesOnlyWholePictures(byte[] whole) {
    List<CompactPixels> pages = Pages.all(file(whole));
    for (int length = whole.length - 1; length > 0; length--) {
      try {
        ImageFiles.Content cut = ImageFiles.content(file(Arrays.copyOf(whole, length)), 1);
        for (int page = 0; page < cut.pages().size(); page++) {
          assertSame(cut.pages().get(page).whole(), pages.get(page).whole());
        }
        if (cut.pages().size() < pages.size()) {
          assertThat(cut.extent().warning()).contains("GIF file has no end mark");
        }
      } catch (FramewalkException e) {
        assertThat(e)
            .as("at %d bytes", length)
            .hasMessageContaining(length < ImageFormat.HEAD_LENGTH ? "; " : "is cut short");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void flippedBitsGiveAPictureOrOneLineOfAdvice(byte[] whole) {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      byte[] bytes = whole.clone();
      int reach = round % 2 == 0 ? bytes.length : Math.min(bytes.length, 64);
      bytes[random.nextInt(reach)] ^= (byte) (1 << random.nextInt(8));
      try {
        assertThat(Pages.all(file(bytes))).isNotEmpty();
      } catch (FramewalkException e) {
        assertThat(e.getMessage())
            .contains("; ")
            .hasLineCount(1)
            .doesNotContain("null", "Exception");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyDecoderHeedsAnInterrupt(byte[] bytes) {
    ImageFormat format = ImageFormat.of(bytes).orElseThrow();
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> format.firstPage(bytes)).isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }
}
