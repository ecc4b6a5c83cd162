package framewalk.image;

import static framewalk.image.TestPng.chunk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.FramewalkException;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.testing.Pages;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;

class ApngReadingTest extends ImageTestCase {
  private static final int KEEP = 0;
  private static final int WIPE = 1;
  private static final int RESTORE = 2;
  private static final int REPLACE = 0;
  private static final int BLEND = 1;
  private static final Rect WHOLE = new Rect(0, 0, 3, 1);

  private static byte[] apng(int frames, Bytes... chunks) {
    return apng(WHOLE.size(), frames, chunks);
  }

  private static byte[] apng(Size size, int frames, Bytes... chunks) {
    Bytes file = new TestPng(6, 8, 0).start(size.width(), size.height());
    file.add(chunk("acTL", new Bytes().be32(frames, 0)));
    List.of(chunks).forEach(file::add);
    return file.add(chunk("IEND", new Bytes())).toArray();
  }

  private static Bytes control(int number, Rect area, int disposal, int operation) {
    Bytes control = new Bytes().be32(number, area.width(), area.height(), area.x(), area.y());
    return chunk("fcTL", control.be16(1, 10).u8(disposal, operation));
  }

  private static Bytes image(int... colors) {
    return chunk("IDAT", row(colors));
  }

  private static Bytes frame(int number, int... colors) {
    return chunk("fdAT", new Bytes().be32(number).add(row(colors)));
  }

  private static Bytes row(int... colors) {
    Bytes row = new Bytes().u8(0);
    IntStream.of(colors).forEach(color -> row.be32(Integer.rotateLeft(color, 8)));
    Deflater deflater = new Deflater();
    deflater.setInput(row.toArray());
    deflater.finish();
    byte[] packed = new byte[100];
    int length = deflater.deflate(packed);
    deflater.end();
    return new Bytes().add(Arrays.copyOf(packed, length));
  }

  static byte[] animation(int middleDisposal, int middleOperation) {
    return apng(
        3,
        control(0, WHOLE, KEEP, REPLACE),
        image(RED, RED, RED),
        control(1, new Rect(1, 0, 2, 1), middleDisposal, middleOperation),
        frame(2, 0x8000FF00, CLEAR),
        control(3, new Rect(0, 0, 1, 1), KEEP, REPLACE),
        frame(4, BLUE));
  }

  private int[] page(byte[] bytes, int page) {
    return Pages.one(file(bytes), page).argb();
  }

  @Test
  void aFrameReplacesItsAreaOrBlendsWithIt() {
    assertThat(page(animation(KEEP, REPLACE), 1)).containsExactly(RED, 0x8000FF00, CLEAR);
    assertThat(page(animation(KEEP, BLEND), 1)).containsExactly(RED, 0xFF7F8000, RED);
  }

  @Test
  void aFrameIsKeptWipedOrUndoneAfterItShows() {
    assertThat(page(animation(KEEP, BLEND), 2)).containsExactly(BLUE, 0xFF7F8000, RED);
    assertThat(page(animation(WIPE, BLEND), 2)).containsExactly(BLUE, CLEAR, CLEAR);
    assertThat(page(animation(RESTORE, BLEND), 2)).containsExactly(BLUE, RED, RED);
  }

  @Test
  void aDefaultImageThatIsNoFrameIsSkipped() {
    byte[] bytes =
        apng(
            1, image(RED, RED, RED), control(0, new Rect(1, 0, 1, 1), KEEP, BLEND), frame(1, BLUE));

    assertThat(ImageFiles.pageCount(file(bytes))).isOne();
    assertThat(page(bytes, 0)).containsExactly(CLEAR, BLUE, CLEAR);
  }

  @Test
  void anAnimationThatWasStrippedOfItsFramesIsAStill() {
    byte[] bytes = apng(3, image(RED, GREEN, BLUE));

    assertThat(ImageFiles.pageCount(file(bytes))).isOne();
    assertThat(page(bytes, 0)).containsExactly(RED, GREEN, BLUE);
  }

  @Test
  void missingMisplacedAndShuffledFramesAreRefused() {
    Bytes first = control(0, WHOLE, KEEP, REPLACE).add(image(RED, RED, RED));

    assertRefused(apng(2, first), "frames are missing");
    assertRefused(apng(2, first, control(1, WHOLE, KEEP, REPLACE)), "frames are missing");
    assertRefused(apng(2, first, control(1, WHOLE.moved(1, 0), KEEP, REPLACE)), "does not fit");
    assertRefused(apng(2, first, control(2, WHOLE, KEEP, REPLACE)), "out of order");
  }

  @Test
  void pagesThatAreTooManyTogetherAreRefusedBeforeAnyIsDecoded() {
    Rect dot = new Rect(0, 0, 1, 1);
    Bytes frames = control(0, dot, KEEP, REPLACE).add(frame(1, RED));
    frames.add(control(2, dot, KEEP, REPLACE)).add(frame(3, RED));
    Path file = file(apng(new Size(16_000, 16_000), 2, image(RED), frames));

    assertThatThrownBy(() -> Pages.all(file))
        .hasMessageContaining("2 frames of 16000×16000 are over the limit");
  }

  /** The checksum is made right again, or the change would get no further than that. */
  @Test
  void anyChangedSettingGivesPagesOrAMessage() {
    byte[] settings = new Bytes().be32(1, 2, 1, 1, 0).be16(1, 10).u8(RESTORE, BLEND).toArray();
    Bytes first = control(0, WHOLE, KEEP, REPLACE).add(image(RED, RED, RED));
    for (int bit = 0; bit < 8 * settings.length; bit++) {
      byte[] changed = settings.clone();
      changed[bit / 8] ^= (byte) (1 << bit % 8);
      Path file = file(apng(2, first, chunk("fcTL", new Bytes().add(changed)), frame(2, RED, RED)));
      try {
        assertThat(Pages.all(file)).hasSize(2);
      } catch (FramewalkException e) {
        assertThat(e).hasMessageContaining("is damaged");
      }
    }
  }
}
