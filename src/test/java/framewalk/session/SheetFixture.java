package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.ClipRequest;
import framewalk.slicing.GridRequest;
import framewalk.testing.Art;
import framewalk.testing.Desk;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** An editor, and a temporary folder for the sheets that it opens. */
abstract class SheetFixture {
  final Desk desk = new Desk();

  @TempDir Path folder;

  Path png(String name, Pixels pixels) {
    return Art.write(folder.resolve(name), pixels);
  }

  void open(String name, Pixels pixels) {
    desk.open(png(name, pixels));
  }

  /** As if this grid had been detected. */
  void open(Grid grid, Path... files) {
    GridRequest request =
        new GridRequest(
            grid.cellSize(),
            null,
            null,
            new Size(grid.marginX(), grid.marginY()),
            new Size(grid.spacingX(), grid.spacingY()));
    desk.open(
        Opener.open(
            List.of(files),
            new SheetOptions(
                request, ClipRequest.NOTHING, null, null, List.of(), /* auto= */ false)));
  }

  /** Also reads any images that the edit calls for. */
  void apply(Function<EditorState, Snapshot> edit) {
    desk.editor.apply("edit", edit);
    desk.runAll();
    assertThat(desk.failures).isEmpty();
  }

  EditorState state() {
    return desk.editor.state();
  }

  Sheet sheet() {
    return state().sheet().orElseThrow();
  }

  Clip clip(String name) {
    assertThat(names()).contains(name);
    return desk.document().clip(name).orElseThrow();
  }

  List<String> names() {
    return desk.document().clips().stream().map(Clip::name).toList();
  }

  List<Rect> areas(String name) {
    return clip(name).frames().stream().map(Frame::area).toList();
  }

  /** Where each direction's walk starts on the sheet: down, left, right, up. */
  List<Rect> walkStarts() {
    return Stream.of(Facing.values()).map(facing -> areas("walk_" + facing.word()).get(0)).toList();
  }
}
