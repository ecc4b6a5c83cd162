package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.Rect;
import framewalk.session.assets.DecodedImage;
import framewalk.testing.Pages;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GifReadingTest extends ImageTestCase {
  private static final int KEEP = 1;
  private static final int WIPE = 2;
  private static final int RESTORE = 3;

  /** Index 0 is transparent; 1, 2 and 3 are red, green and blue. */
  private static byte[] gif(int width, int height, Bytes... frames) {
    Bytes gif = new Bytes().text("GIF89a").le16(width, height).u8(0x81, 1, 0);
    gif.u8(9, 9, 9, 255, 0, 0, 0, 255, 0, 0, 0, 255);
    List.of(frames).forEach(gif::add);
    return gif.u8(0x3B).toArray();
  }

  private static Bytes frame(Rect area, int disposal, int... indices) {
    Bytes frame = new Bytes().u8(0x21, 0xF9, 4, disposal << 2 | 1, 0, 0, 0, 0);
    frame.u8(0x2C).le16(area.x(), area.y(), area.width(), area.height()).u8(0);
    // With 7-bit indices each code is one byte, for as long as a frame is small.
    return frame.u8(7, indices.length + 2, 0x80).u8(indices).u8(0x81, 0);
  }

  static byte[] animation(int middleDisposal) {
    return gif(
        3,
        1,
        frame(new Rect(0, 0, 3, 1), KEEP, 1, 1, 1),
        frame(new Rect(1, 0, 2, 1), middleDisposal, 2, 0),
        frame(new Rect(0, 0, 1, 1), KEEP, 3));
  }

  @Test
  void aKeptFrameShowsThroughTheNext() {
    Path file = file(animation(KEEP));
    assertThat(ImageFiles.pageCount(file)).isEqualTo(3);
    assertThat(ImageFiles.read(file).argb()).containsExactly(RED, RED, RED);
    assertThat(Pages.one(file, 1).argb()).containsExactly(RED, GREEN, RED);
    assertThat(Pages.one(file, 2).argb()).containsExactly(BLUE, GREEN, RED);
  }

  @Test
  void aWipedAreaIsTransparentAndNotTheBackgroundColour() {
    assertThat(Pages.one(file(animation(WIPE)), 2).argb()).containsExactly(BLUE, CLEAR, CLEAR);
  }

  @Test
  void aRestoredAreaShowsWhatWasThereBefore() {
    assertThat(Pages.one(file(animation(RESTORE)), 2).argb()).containsExactly(BLUE, RED, RED);
  }

  @Test
  void aMissingPageNamesThoseThatExist() {
    assertThatThrownBy(() -> DecodedImage.read(file(animation(KEEP)), 3).page(3))
        .hasMessageEndingWith("the image has no page 3; use a page from 0 to 2");
  }

  @Test
  void aSmallFrameLiesAtItsOffsetOnTheCanvas() {
    assertThat(read(gif(3, 2, frame(new Rect(1, 1, 1, 1), KEEP, 2))).argb())
        .containsExactly(CLEAR, CLEAR, CLEAR, CLEAR, GREEN, CLEAR);
  }

  @Test
  void theFirstFrameGrowsTheCanvasAndLaterOnesAreCutOff() {
    Bytes first = frame(new Rect(0, 0, 2, 1), KEEP, 1, 1);
    Bytes second = frame(new Rect(1, 0, 2, 2), WIPE, 2, 3, 3, 3);
    assertThat(Pages.one(file(gif(0, 0, first, second)), 1).argb()).containsExactly(RED, GREEN);
  }

  @Test
  void aFramesOwnPaletteWins() {
    Bytes frame = new Bytes().u8(0x2C).le16(0, 0, 1, 1).u8(0x80, 0, 0, 0, 1, 2, 3);
    assertThat(read(gif(1, 1, frame.u8(7, 3, 0x80, 1, 0x81, 0))).argb())
        .containsExactly(0xFF010203);
  }

  @Test
  void aFrameWithTooFewPixelsIsRefused() {
    assertRefused(gif(2, 2, frame(new Rect(0, 0, 2, 2), KEEP, 1, 2)), "the GIF file is damaged");
  }

  @Test
  void aSpareZeroDoesNotEndTheAnimation() {
    Rect dot = new Rect(0, 0, 1, 1);
    Path file = file(gif(1, 1, frame(dot, KEEP, 1).u8(0), frame(dot, KEEP, 2)));
    assertThat(Pages.one(file, 1).argb()).containsExactly(GREEN);
  }

  @Test
  void aTransparentIndexBeyondThePaletteHidesNoColour() {
    Bytes frame = new Bytes().u8(0x21, 0xF9, 4, 1, 0, 0, 255, 0).u8(0x2C).le16(0, 0, 1, 1).u8(0);
    assertThat(read(gif(1, 1, frame.u8(7, 3, 0x80, 3, 0x81, 0))).argb()).containsExactly(BLUE);
  }

  @Test
  void aShortInterlacedFrameKeepsEveryRow() {
    Bytes frame = new Bytes().u8(0x2C).le16(0, 0, 1, 3).u8(0x40).u8(7, 5, 0x80, 1, 3, 2, 0x81, 0);
    assertThat(read(gif(1, 3, frame)).argb()).containsExactly(RED, GREEN, BLUE);
  }

  /** The JDK's writer interlaces, and this much noise fills the dictionary several times. */
  @ParameterizedTest
  @ValueSource(ints = {2, 5, 256})
  void aLargeInterlacedPictureIsExact(int colors) throws IOException {
    Random random = new Random(1);
    int[] palette = random.ints(colors).map(rgb -> BLACK | rgb).toArray();
    IndexColorModel model = new IndexColorModel(8, colors, palette, 0, false, -1, 0);
    BufferedImage image = new BufferedImage(401, 303, BufferedImage.TYPE_BYTE_INDEXED, model);
    int[] indices = random.ints(401 * 303, 0, colors).toArray();
    image.getRaster().setPixels(0, 0, 401, 303, indices);
    assertThat(read(writtenByJdk(image, "gif")).argb())
        .isEqualTo(image.getRGB(0, 0, 401, 303, null, 0, 401));
  }
}
