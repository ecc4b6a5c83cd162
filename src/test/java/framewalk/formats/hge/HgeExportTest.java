package framewalk.formats.hge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.FramewalkException;
import framewalk.model.Look;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.model.TintMode;
import framewalk.playback.Schedule;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.ExportedFiles;
import framewalk.testing.RealData;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongToIntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HgeExportTest {
  private static final ExportOptions PACKING = ExportOptions.DEFAULT;

  @Property(tries = 80, seed = "5")
  void everyClipPlaysAsPreviewed(
      @ForAll long seed,
      @ForAll boolean trim,
      @ForAll @IntRange(max = 3) int padding,
      @ForAll @IntRange(min = 256, max = 400) int maxSize,
      @ForAll boolean powerOfTwo) {
    Specimen specimen = Specimen.random(seed);

    ExportResult result = export(specimen, Specimen.packing(trim, padding, 0, maxSize, powerOfTwo));

    Show played = assertPlaysAsPreviewed(specimen, result);
    for (Clip clip : played.document().clips()) {
      Size size = played.pictures().of(clip.frames().get(0)).orElseThrow().size();
      assertThat(List.of(size.width(), size.height()))
          .allMatch(side -> side <= maxSize && (!powerOfTwo || Integer.bitCount(side) == 1));
    }
  }

  @Test
  void allModesFlipsAndBlankFramesPlayAsPreviewedOnSeveralTextures() {
    ExportResult result = export(Specimen.showcase(), PACKING.with(PackedClips.MAX_SIZE, 150));

    assertThat(assertPlaysAsPreviewed(Specimen.showcase(), result).document().sheets())
        .hasSizeGreaterThan(1);
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void usesHgesOwnWordsAndSharesARunBetweenClips() {
    Clip walk = Clips.clipOf(3).withHotspot(new Point(2.5, 8));
    Clip ghost =
        walk.withName("ghost")
            .withMode(new PlayMode(PlayMode.Direction.REVERSE, true, false))
            .withFlip(Flip.NONE.withX(true))
            .withLook(new Look(TintMode.ADD, 0x80ff8080, Blend.ADD, 0.00001))
            .withEachFrame(frame -> frame.withHold(2));

    ExportedFiles files = new ExportedFiles(export(specimenOf(walk, ghost), PACKING));

    assertThat(files.picture("hero_hge_atlas.png").size()).isEqualTo(new Size(24, 8));
    assertThat(files.text("hero.res"))
        .isEqualTo(
            """
            Texture "hero_hge_atlas.png"
            {
              filename = "hero_hge_atlas.png"
            }

            Animation "walk"
            {
              texture = "hero_hge_atlas.png"
              rect = 0, 0, 8, 8
              frames = 3
              fps = 8
              mode = FORWARD, NOPINGPONG, LOOP
              hotspot = 2.5, 8
            }

            Animation "ghost"
            {
              texture = "hero_hge_atlas.png"
              rect = 0, 0, 8, 8
              frames = 3
              fps = 4
              mode = REVERSE, PINGPONG, NOLOOP
              hotspot = 5.5, 8
              flip = true, false
              blendmode = COLORADD, ALPHAADD
              color = "80FF8080"
              zorder = 0.00001
            }
            """);
  }

  @Test
  void anAddedTintOfNothingIsBlackSinceHgesDefaultWouldWhitenTheSprite() {
    Clip clip = Clips.clipOf(1).withLook(Look.PLAIN.withTintMode(TintMode.ADD));

    assertThat(new ExportedFiles(export(specimenOf(clip), PACKING)).text("hero.res"))
        .contains("color = \"FF000000\"");
  }

  @Test
  void theRecordedEnginePlaysEachModeForAsLongAsWeDo() {
    List<Map<String, String>> recorded = RealData.table("hge/playback.tsv");
    for (Map<String, String> row : recorded) {
      Clip clip = clipOf(row);
      Clip written = WrittenScript.showOf(export(specimenOf(clip), PACKING)).clip("walk");
      Map<String, String> played =
          recorded.stream()
              .filter(other -> clipOf(other).mode().equals(written.mode()))
              .filter(other -> clipOf(other).frames().size() == written.frames().size())
              .findFirst()
              .orElseThrow();

      Schedule ours = Schedule.of(clip);
      assertThat(played.get("shown")).isEqualTo(eachUpdate(ours::frameAt));
      assertThat(played.get("playing")).isEqualTo(eachUpdate(at -> ours.isFinishedAt(at) ? 0 : 1));
    }
  }

  @Test
  void theseTestsCutRunsAsTheRecordedEngineDoes() {
    for (Map<String, String> row : RealData.table("hge/frame-rects.tsv")) {
      ToIntFunction<String> at = column -> Integer.parseInt(row.get(column));
      Rect first =
          new Rect(
              at.applyAsInt("startX"),
              at.applyAsInt("startY"),
              at.applyAsInt("w"),
              at.applyAsInt("h"));

      assertThat(WrittenScript.cell(first, at.applyAsInt("n"), at.applyAsInt("texW")))
          .isEqualTo(Rect.of(first.size()).moved(at.applyAsInt("x"), at.applyAsInt("y")));
    }
  }

  @Test
  void scalesCellsAndHotspotsAndPadsBetweenRuns() {
    Clip walk = Clips.clipOf(2).withHotspot(new Point(4, 8));
    Specimen specimen = specimenOf(walk, Clips.clipOf(1).withName("idle"));
    ExportOptions options =
        ExportOptions.DEFAULT.with(ExportOptions.SCALE, 2).with(PackedClips.PADDING, 3);

    Show played = WrittenScript.showOf(HgeExport.export(specimen.request(options)));

    assertThat(played.steps("walk").get(1).art()).isEqualTo(new Rect(-8, -16, 16, 16));
    assertThat(played.clip("idle").frames().get(0).area()).isEqualTo(new Rect(0, 19, 16, 16));
  }

  @Test
  void namesThatHgeCannotHoldAreChangedWithoutCollisions() {
    String wordy = "歩".repeat(43);
    List<String> names = List.of("a\"b", "a\nb", "a_b", wordy, wordy + "x", "x".repeat(127), "é\\");
    Specimen specimen =
        specimenOf(names.stream().map(Clips.clipOf(1)::withName).toArray(Clip[]::new));

    ExportResult result = export(specimen, PACKING);

    String cut = "歩".repeat(36);
    assertThat(WrittenScript.showOf(result).document().clips())
        .extracting(Clip::name)
        .containsExactly("a_b_2", "a_b_3", "a_b", cut, cut + "_2", "x".repeat(127), "é\\");
    assertThat(result.warnings()).singleElement().asString().contains("\"a_b_2\", \"a_b_3\"");
    assertThat(
            HgeExport.export(specimen.request(ExportOptions.DEFAULT.withClips(List.of("é\\"))))
                .loader())
        .contains("hgeResourceManager(\"hero.res\")", "GetAnimation(\"\\303\\251\\\\\")");
  }

  @Test
  void fileNamesFitHgesBuffers() {
    Specimen specimen = specimenOf(Clips.clipOf(1));

    ExportResult result =
        HgeExport.export(
            new ExportRequest(
                "é".repeat(100), specimen.document(), specimen.pictures(), ExportOptions.DEFAULT));

    assertThat(result.files())
        .hasSize(2)
        .allMatch(file -> file.name().getBytes(StandardCharsets.UTF_8).length <= 127);
    assertThat(result.warnings()).singleElement().asString().contains("ASCII name");
  }

  @Test
  void refusesARunThatNoTextureHolds() {
    Specimen specimen = specimenOf(Clips.clipOf(5));

    assertThatThrownBy(() -> export(specimen, PACKING.with(PackedClips.MAX_SIZE, 23)))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining("clip \"walk\" is a run of 5 at 8×8");
    assertThatThrownBy(
            () ->
                HgeExport.export(
                    specimen.request(
                        ExportOptions.DEFAULT.with(ExportOptions.SCALE, Integer.MAX_VALUE))))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining("268 million");
  }

  private static Clip clipOf(Map<String, String> row) {
    return Clips.clipOf(
        Integer.parseInt(row.get("frames")),
        new PlayMode(
            PlayMode.Direction.valueOf(row.get("direction").toUpperCase(Locale.ROOT)),
            Boolean.parseBoolean(row.get("pingPong")),
            Boolean.parseBoolean(row.get("loop"))));
  }

  private static String eachUpdate(LongToIntFunction atNanos) {
    return IntStream.rangeClosed(0, 20)
        .mapToObj(update -> String.valueOf(atNanos.applyAsInt(update * Clips.FRAME_NANOS)))
        .collect(Collectors.joining(" "));
  }

  private static Show assertPlaysAsPreviewed(Specimen specimen, ExportResult result) {
    Show played = WrittenScript.showOf(result);
    for (Clip clip : specimen.document().clips()) {
      assertThat(played.seen(clip.name())).isEqualTo(specimen.show().seen(clip.name()));
      assertThat(played.clip(clip.name()).mode().loop()).isEqualTo(clip.mode().loop());
    }
    return played;
  }

  private static Specimen specimenOf(Clip... clips) {
    return new Specimen(Clips.documentOf(clips), Art.numbered(56, 8));
  }

  private static ExportResult export(Specimen specimen, ExportOptions packing) {
    return HgeExport.export(specimen.request(packing));
  }
}
