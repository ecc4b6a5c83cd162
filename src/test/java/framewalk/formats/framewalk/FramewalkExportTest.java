package framewalk.formats.framewalk;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.clipfile.ClipFile;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.model.Blend;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Layer;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.SavedExport;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.model.Source;
import framewalk.model.TintMode;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.ExportedFiles;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FramewalkExportTest {
  private static final Extras STUDIO = new Extras(Map.of("studio", "7"), Map.of());

  @Property(tries = 80, seed = "5")
  void onlyTheStorageOfFramesChanges(
      @ForAll long seed,
      @ForAll boolean trim,
      @ForAll @IntRange(max = 2) int extrude,
      @ForAll @IntRange(min = 32, max = 128) int maxSize,
      @ForAll boolean powerOfTwo) {
    ExportOptions packing = Specimen.packing(trim, 1, extrude, maxSize, powerOfTwo);

    assertKeeps(Specimen.random(seed), packing);
  }

  @Test
  void keepsBlankFramesFractionsSharedBoxesAndAwkwardNames() {
    assertKeeps(Specimen.showcase(), ExportOptions.DEFAULT);
    assertKeeps(Specimen.awkward(), ExportOptions.DEFAULT);
  }

  @Test
  void keepsPixelsThatLeaveTheirFullFrame() {
    Frame overhanging = Frame.of(new Rect(0, 0, 8, 8)).withTrim(new Rect(-2, -3, 4, 4));

    assertKeeps(specimenOf(Clip.of("walk", List.of(overhanging))), ExportOptions.DEFAULT);
  }

  @Test
  void keepsLookFacingAndUnknownKeysAndDropsSavedExportsAndSources() {
    Clip clip =
        Clips.clipOf(2)
            .withLook(new Look(TintMode.ADD, 0x80102030, Blend.ADD, 0.25))
            .withFacing(Facing.LEFT)
            .withExtras(STUDIO)
            .withEachFrame(frame -> frame.withExtras(STUDIO));
    Document document =
        new Document(
            List.of(new Sheet("hero.gif", List.of(Layer.of("hat.png")), 0xff00ff, null, STUDIO)),
            List.of(clip.withSource(new Source("hero.ase", "walk", Extras.NONE))),
            List.of(new SavedExport("gif", "out", Extras.NONE)),
            STUDIO);

    ExportResult result =
        export(new Specimen(document, Art.numbered(16, 8)), ExportOptions.DEFAULT);

    Document written = showOf(result).document();
    assertThat(withoutStorage(written))
        .containsExactlyElementsOf(withoutStorage(Clips.documentOf(clip)));
    assertThat(written.sheets())
        .containsExactly(new Sheet("hero_clips_atlas.png", List.of(), null, null, STUDIO));
    assertThat(written.extras()).isEqualTo(STUDIO);
    assertThat(written.exports()).isEmpty();
    assertThat(result.warnings()).isEmpty();
    assertThat(result.carried()).containsExactlyInAnyOrder(Feature.values());
  }

  @Test
  void warnsOfUnknownKeysThatHaveNoPlace() {
    Specimen layered =
        new Specimen(
            Clips.documentOf(Clips.clipOf(1))
                .withSheet(
                    0, sheet -> sheet.withLayers(List.of(new Layer("hat.png", true, STUDIO)))),
            Art.numbered(8, 8));

    assertThat(export(layered, ExportOptions.DEFAULT).warnings())
        .singleElement()
        .asString()
        .contains("keys on grids and layers");
  }

  @Test
  void scalesEveryLength() {
    Show scaled =
        showOf(export(specimenOf(measured(1)), ExportOptions.DEFAULT.with(ExportOptions.SCALE, 3)));

    assertThat(withoutStorage(scaled.document()))
        .isEqualTo(withoutStorage(Clips.documentOf(measured(3))));
    assertThat(scaled.steps("walk").get(0).art().size()).isEqualTo(new Size(24, 24));
  }

  @Test
  void theLoaderNamesTheFileAndAChosenClip() {
    ExportResult result =
        export(Specimen.awkward(), ExportOptions.DEFAULT.withClips(List.of("x\"y'z")));

    assertThat(showOf(result).document().clips()).extracting(Clip::name).containsExactly("x\"y'z");
    assertThat(result.loader()).contains("Path.of(\"hero.clips.json\")", "clip(\"x\\\"y'z\")");
  }

  private static Clip measured(int unit) {
    Frame frame =
        Frame.of(new Rect(0, 0, 8 * unit, 8 * unit))
            .withTrim(new Rect(unit, 2 * unit, 10 * unit, 12 * unit))
            .withHotspot(new Point(1.5 * unit, unit))
            .withBoxes(List.of(new Box("hit", unit, 2 * unit, 3 * unit, 4 * unit)))
            .withPoints(List.of(new NamedPoint("hand", new Point(5 * unit, 6 * unit))));
    return Clip.of("walk", List.of(frame))
        .withHotspot(new Point(4 * unit, 0.25 * unit))
        .withVelocity(new Point(-30 * unit, 0))
        .withBoxes(List.of(new Box("hurt", 0, unit, unit, unit)));
  }

  private static Specimen specimenOf(Clip clip) {
    return new Specimen(Clips.documentOf(clip), Art.numbered(16, 8));
  }

  private static void assertKeeps(Specimen specimen, ExportOptions options) {
    Show after = showOf(export(specimen, options));
    assertThat(withoutStorage(after.document())).isEqualTo(withoutStorage(specimen.document()));
    for (Clip clip : specimen.document().clips()) {
      assertThat(after.steps(clip.name())).isEqualTo(specimen.show().steps(clip.name()));
    }
  }

  private static List<Clip> withoutStorage(Document document) {
    UnaryOperator<Frame> unstored =
        frame ->
            frame
                .withArea(frame.area().isEmpty() ? Rect.EMPTY : Rect.of(frame.fullSize()))
                .withSheet(0)
                .withTrim(null)
                .withRotation(0);
    return document.withEachClip(clip -> clip.withEachFrame(unstored)).clips();
  }

  private static ExportResult export(Specimen specimen, ExportOptions options) {
    return FramewalkExport.export(specimen.request(options));
  }

  private static Show showOf(ExportResult result) {
    ExportedFiles files = new ExportedFiles(result);
    return files.show(ClipFile.parse(files.text("hero.clips.json")));
  }
}
