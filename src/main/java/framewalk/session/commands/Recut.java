package framewalk.session.commands;

import framewalk.model.Clip;
import framewalk.model.Grid;
import framewalk.model.Sheet;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.slicing.SheetSlicer;
import java.util.List;
import java.util.function.Function;

/** An edit that cuts the sheet again. The slow finishing of its clips follows in the background. */
public final class Recut {
  private Recut() {}

  public static void apply(Editor editor, String label, Function<EditorState, Snapshot> edit) {
    editor.applyAndFinish(label, edit, state -> finished(state.inOriginal()));
  }

  private static Editor.Finished finished(EditorState state) {
    Snapshot now = state.snapshot();
    Grid grid = state.sheet().map(Sheet::grid).orElse(null);
    List<Clip> drafts =
        now.document().clips().stream()
            .filter(clip -> SheetCommands.isGuessFor(now, clip))
            .toList();
    if (grid == null || state.cutSheet().isEmpty()) {
      return new Editor.Finished(now, List.of());
    }
    SheetSlicer.Result result = SheetCommands.slicer(state).finished(grid, drafts);
    if (result.clips().equals(drafts)) {
      return new Editor.Finished(now, List.of());
    }
    CharacterStyle style = SheetCommands.styleOfOtherSheets(state);
    List<Clip> placed =
        result.clips().stream().map(clip -> style.placed(clip, state.pictures())).toList();
    return new Editor.Finished(SheetCommands.replaceDrafts(now, placed), result.warnings());
  }
}
