package framewalk.image.ase;

import static framewalk.testing.Art.filled;
import static framewalk.testing.Art.picture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.FramewalkException;
import framewalk.testing.TestAse;
import framewalk.testing.TestAse.Data;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BadAseTest {
  private static void assertDamaged(TestAse ase, String cause) {
    assertThatThrownBy(() -> AseFile.parse(ase.bytes()).pages())
        .isExactlyInstanceOf(IOException.class)
        .hasMessageContaining(cause);
  }

  private static TestAse withCel(int width, int height, Data compressed) {
    Data cel = TestAse.celData(0, 0, 0, 255, 2, 0).u16(width, height).add(compressed);
    return new TestAse(2, 2).layer().frame(100).chunk(0x2005, cel);
  }

  @Test
  void aFileCutAnywhereIsCutShort() {
    byte[] whole = new TestAse(2, 1).frame(picture("ab"), 100).frame(picture("ba"), 50).bytes();
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> AseFile.parse(cut)).isInstanceOf(EOFException.class);
    }
  }

  @Test
  void pagesAreCountedTogetherAgainstTheLimit() {
    byte[] bytes = new TestAse(16384, 16384).frame(100).frame(100).bytes();

    assertThatThrownBy(() -> AseFile.parse(bytes))
        .isInstanceOf(FramewalkException.class)
        .hasMessageStartingWith("2 frames of 16384×16384 are over the limit");
  }

  @Test
  void linksCannotAskForEndlessDrawing() {
    TestAse ase = withCel(2048, 2048, new Data().zeros(17_000));
    IntStream.range(0, 600).forEach(frame -> ase.frame(100).link(0, 0));

    assertThatThrownBy(() -> AseFile.parse(ase.bytes()))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining("2 billion pixels");
  }

  @Test
  void aCelWithTooFewPixelsIsDamaged() {
    assertDamaged(withCel(2, 2, new Data().zeros(15).deflated()), "cannot be unpacked");
    assertDamaged(withCel(65535, 65535, new Data().zeros(16).deflated()), "cannot be unpacked");
  }

  @Test
  void pixelsBeyondACelsSizeAreNotUnpacked() throws IOException {
    TestAse ase = withCel(1, 1, new Data().u32(-1).zeros(100_000).deflated());

    assertThat(AseFile.parse(ase.bytes()).firstPage().argb()).containsExactly(-1, 0, 0, 0);
  }

  @Test
  void aWrongChecksumIsDamage() {
    byte[] bytes = new TestAse(1, 1).frame(filled(1, 1, -1), 100).bytes();
    bytes[bytes.length - 1]++;

    assertThatThrownBy(() -> AseFile.parse(bytes).firstPage()).hasMessageContaining("unpacked");
  }

  @Test
  void countsAndReferencesMustBeMet() {
    assertDamaged(new TestAse(1, 1), "no frames");
    assertDamaged(new TestAse(1, 1).frame(1).cel(3, 0, 0, picture("a")), "layer is missing");
    assertDamaged(
        new TestAse(1, 1).tilemapLayer().frame(1).tiles(0, 0, 0, 1), "tileset is missing");
    assertDamaged(
        new TestAse(1, 1).frame(1).chunk(0x2022, new Data().u32(-1, 0, 0).text("endless")),
        "length is wrong");
  }

  @Test
  void groupsCannotNestWithoutEnd() {
    TestAse ase = new TestAse(1, 1).frame(100);
    IntStream.range(0, 100).forEach(level -> ase.group(TestAse.VISIBLE, level, 0, 255));

    assertDamaged(ase, "nested over 64 deep");
  }
}
