package framewalk.packing;

import static framewalk.testing.Art.picture;
import static framewalk.testing.Art.rowsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.FramewalkException;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AtlasTest {
  private static final PackingOptions TIGHT = new PackingOptions(false, 0, 0, 4096, false);

  private static List<Pixels> randomPictures(long seed, int count, int longest) {
    Random random = new Random(seed);
    List<Pixels> pictures = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Pixels picture = new Pixels(1 + random.nextInt(longest), 1 + random.nextInt(longest));
      for (int dots = random.nextInt(8); dots > 0; dots--) {
        picture.argb()[random.nextInt(picture.argb().length)] = random.nextInt() | 1 << 24;
      }
      pictures.add(picture);
    }
    return pictures;
  }

  private static Rect grown(Rect area, int before, int after) {
    return new Rect(
        area.x() - before,
        area.y() - before,
        area.width() + before + after,
        area.height() + before + after);
  }

  @Property(tries = 100, seed = "1", edgeCases = EdgeCasesMode.NONE)
  void everyPictureComesBackWholeAndKeepsItsDistance(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 40) int count,
      @ForAll boolean trim,
      @ForAll @IntRange(max = 3) int padding,
      @ForAll @IntRange(max = 2) int extrude,
      @ForAll @IntRange(min = 32, max = 150) int maxSize,
      @ForAll boolean powerOfTwo) {
    List<Pixels> pictures = randomPictures(seed, count, 28);
    Atlas atlas =
        Atlas.pack(pictures, new PackingOptions(trim, padding, extrude, maxSize, powerOfTwo));

    for (int i = 0; i < count; i++) {
      Atlas.Spot spot = atlas.spots().get(i);
      Pixels page = atlas.pages().get(spot.page());
      Rect full = pictures.get(i).bounds().moved(-spot.kept().x(), -spot.kept().y());
      assertThat(page.crop(spot.area()).crop(full).argb()).isEqualTo(pictures.get(i).argb());
      assertThat(page.bounds().contains(grown(spot.area(), extrude, extrude))).isTrue();
      Rect room = grown(spot.area(), 2 * extrude + padding, 2 * extrude + padding);
      assertThat(atlas.spots())
          .filteredOn(other -> other.page() == spot.page() && !other.area().equals(spot.area()))
          .allMatch(other -> other.area().intersection(room).isEmpty());
    }
    assertThat(atlas.pages().stream().flatMap(page -> Stream.of(page.width(), page.height())))
        .allMatch(side -> side <= maxSize && (!powerOfTwo || Integer.bitCount(side) == 1));
  }

  @Test
  void theSamePicturesGiveTheSameAtlas() {
    assertThat(Atlas.pack(randomPictures(2, 60, 20), TIGHT).spots())
        .isEqualTo(Atlas.pack(randomPictures(2, 60, 20), TIGHT).spots());
  }

  @Test
  void picturesThatAreAlikeOnceTrimmedShareTheirPixels() {
    Atlas atlas =
        Atlas.pack(
            List.of(picture("ab."), picture("...", ".ab")),
            new PackingOptions(true, 0, 0, 4096, false));

    assertThat(rowsOf(atlas.pages().get(0))).containsExactly("ab");
    assertThat(atlas.spots())
        .map(Atlas.Spot::kept)
        .containsExactly(new Rect(0, 0, 2, 1), new Rect(1, 1, 2, 1));
  }

  @Test
  void extrusionRepeatsEdgesAndCorners() {
    Atlas atlas =
        Atlas.pack(List.of(picture("ab", "c.")), new PackingOptions(false, 0, 1, 4096, false));

    assertThat(rowsOf(atlas.pages().get(0))).containsExactly("aabb", "aabb", "cc..", "cc..");
  }

  @Test
  void equalCellsMakeASquareRatherThanAStrip() {
    List<Pixels> pictures = IntStream.range(0, 64).mapToObj(i -> Art.filled(16, 16, ~i)).toList();

    assertThat(Atlas.pack(pictures, TIGHT).pages())
        .map(Pixels::size)
        .containsExactly(new Size(128, 128));
  }

  @Test
  void paddingIsNotNeededAtThePagesEdge() {
    List<Pixels> pictures = IntStream.range(0, 5).mapToObj(i -> Art.filled(7, 7, ~i)).toList();

    assertThat(Atlas.pack(pictures, new PackingOptions(false, 2, 0, 16, false)).pages())
        .map(Pixels::size)
        .containsExactly(new Size(16, 16), new Size(7, 7));
  }

  @Test
  void thousandsOfPicturesFillTheirPage() {
    List<Pixels> pictures = randomPictures(3, 5000, 24);
    Atlas atlas = Atlas.pack(pictures, TIGHT);

    int used =
        atlas.spots().stream()
            .map(Atlas.Spot::area)
            .distinct()
            .mapToInt(area -> area.width() * area.height())
            .sum();
    assertThat(atlas.pages()).hasSize(1);
    assertThat((double) used / atlas.pages().get(0).argb().length).isGreaterThan(0.95);
  }

  @Test
  void aPictureThatFitsNoPageIsRefusedWithTheSizeThatItNeeds() {
    PackingOptions options = new PackingOptions(false, 0, 0, 100, true);

    assertThatThrownBy(() -> Atlas.pack(List.of(new Pixels(70, 5)), options))
        .isInstanceOf(FramewalkException.class)
        .hasMessage(
            "a frame of 70×5 does not fit on a page of 64×64; raise the largest page size to at least 128");
  }

  @Test
  void tooManyPixelsAreRefusedBeforeAnyPageIsMade() {
    List<Pixels> dots = IntStream.range(0, 100).mapToObj(i -> Art.filled(1, 1, ~i)).toList();

    assertThatThrownBy(() -> Atlas.pack(dots, new PackingOptions(false, 0, 1024, 4096, false)))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining("268 million pixels");
  }

  @Test
  void packingCanBeCancelled() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Atlas.pack(List.of(picture("a")), TIGHT))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }
}
