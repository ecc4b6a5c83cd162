package framewalk.formats.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.formats.frames.FramesExport;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.playback.Schedule;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Specimen;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CellExportTest {
  private static final ExportOptions DOUBLED = ExportOptions.DEFAULT.with(ExportOptions.SCALE, 2);

  private final Specimen showcase = Specimen.showcase();

  @TempDir Path folder;

  @Test
  void aStripIsTheExportedFramesInARow() {
    showcase.export(FramesExport::export, DOUBLED, folder);
    showcase.export(StripsExport::export, DOUBLED, folder);

    for (Clip clip : showcase.document().clips()) {
      int count = Schedule.of(clip).sequence().size();
      Pixels strip = Art.read(folder.resolve(clip.name() + "_strip" + count + ".png"));
      for (int step = 0; step < count; step++) {
        Pixels frame = Art.read(folder.resolve(clip.name() + "_00" + step + ".png"));
        assertThat(strip.size()).isEqualTo(new Size(count * frame.width(), frame.height()));
        assertThat(strip.crop(frame.bounds().moved(step * frame.width(), 0)).argb())
            .isEqualTo(frame.argb());
      }
    }
  }

  @Test
  void aStripComesWithItsOriginAndSpeed() {
    ExportResult result = StripsExport.export(walk().request(DOUBLED));

    assertThat(result.notes())
        .containsExactly("walk_strip2.png: origin 2, 8; 2 frames at 5 fps, looping");
    assertThat(result.loader()).contains("sprite_add(\"walk_strip2.png\", 2, false, false, 2, 8)");
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void stripsOfTheSameClipWithAnotherCountAreLeftovers() {
    assertThat(StripsExport.export(walk().request(DOUBLED)).leftovers())
        .accepts("walk_strip8.png")
        .rejects("walk_strip2.png", "run_strip8.png", "walk.png");
  }

  @Test
  void aSheetHasAClipARowWithOnePivot() {
    ExportResult result = showcase.export(SheetExport::export, ExportOptions.DEFAULT, folder);

    List<Clip> clips = showcase.document().clips();
    Rect cell = clips.stream().map(FrameGeometry::clipBounds).reduce(Rect.EMPTY, Rect::union);
    Pixels sheet = Art.read(folder.resolve("hero_sheet.png"));
    assertThat(sheet.size()).isEqualTo(new Size(7 * cell.width(), clips.size() * cell.height()));
    for (int row = 0; row < clips.size(); row++) {
      List<Integer> sequence = Schedule.of(clips.get(row)).sequence();
      for (int step = 0; step < sequence.size(); step++) {
        Rect area = Rect.of(cell.size()).moved(step * cell.width(), row * cell.height());
        assertThat(sheet.crop(area).argb())
            .isEqualTo(showcase.show().draw(clips.get(row), sequence.get(step), cell).argb());
      }
    }
    assertThat(result.warnings()).singleElement().asString().contains("holds");
  }

  @Test
  void aSheetComesWithItsCellSizeAndPivot() {
    assertThat(SheetExport.export(walk().request(DOUBLED)).notes())
        .containsExactly(
            "cell size 8x10",
            "pivot 2, 8 in pixels from the top left; in Unity, a custom pivot of 0.25, 0.2",
            "row 1, \"walk\": 2 frames at 5 fps, looping");
  }

  @Test
  void aSheetNeverTakesItsSourcesName() {
    Document document =
        Document.of(List.of(Sheet.of("art/Hero_Sheet.png")), walk().document().clips());

    ExportResult result =
        SheetExport.export(new Specimen(document, showcase.sheet()).request(DOUBLED));

    assertThat(result.files().get(0).name()).isEqualTo("hero_sheet-2.png");
  }

  @Test
  void refusesCellsThatFitAloneButNotTogether() {
    ExportRequest request = walk().request(ExportOptions.DEFAULT.with(ExportOptions.SCALE, 3000));

    assertThatThrownBy(() -> StripsExport.export(request))
        .hasMessageContainingAll("strip", "limit");
    assertThatThrownBy(() -> SheetExport.export(request)).hasMessageContainingAll("sheet", "limit");
  }

  private Specimen walk() {
    Frame frame = Frame.of(new Rect(0, 0, 4, 5)).withHold(2);
    Clip walk = Clip.of("walk", List.of(frame, frame)).withHotspot(new Point(1, 4));
    return new Specimen(Clips.documentOf(walk), showcase.sheet());
  }
}
