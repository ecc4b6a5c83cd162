package framewalk.ui.sheet;

import framewalk.edit.ClipCuts;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.map.ClipRuns;
import framewalk.session.map.Seam;
import framewalk.session.map.SheetFace;
import framewalk.session.preview.Transport;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.function.Consumer;

/** Cutting, joining and naming by keys. */
final class MapActions {
  private MapActions() {}

  static void declare(
      Actions actions, Editor editor, Transport transport, Consumer<String> rename) {
    for (boolean wholeSet : List.of(false, true)) {
      actions
          .add(
              MenuSection.NEW_CLIPS,
              wholeSet ? "cut-set" : "cut-here",
              () ->
                  editor.edit(
                      Messages.of("edit.cutClip"),
                      document -> cut(editor.state(), transport.frame(), wholeSet)))
          .keys(wholeSet ? "Shift+D" : "D")
          .when(
              () -> editor.state().current().filter(clip -> clip.frames().size() > 1).isPresent());
    }
    actions
        .add(
            MenuSection.NEW_CLIPS,
            "join-next",
            () -> editor.edit(Messages.of("edit.joinClips"), document -> joined(editor.state())))
        .keys("J")
        .when(editor::hasClip);
    actions
        .add(
            MenuSection.NEW_CLIPS,
            "name-on-map",
            () -> rename.accept(editor.state().current().orElseThrow().name()))
        .keys("Shift+F2")
        .when(editor::hasClip);
  }

  private static Document cut(EditorState state, int frame, boolean wholeSet) {
    Clip clip = state.current().orElseThrow();
    if (frame == 0) {
      throw new FramewalkException(Messages.of("map.firstFrame"));
    }
    return SheetFace.of(state)
        .map(face -> new ClipRuns(state.document(), face).cut(clip, frame, wholeSet))
        .orElseGet(() -> ClipCuts.cut(state.document(), clip.name(), frame));
  }

  private static Document joined(EditorState state) {
    return SheetFace.of(state)
        .flatMap(
            face ->
                new ClipRuns(state.document(), face)
                    .seamAfter(state.current().orElseThrow().name()))
        .filter(Seam::joins)
        .orElseThrow(() -> new FramewalkException(Messages.of("map.nothingToJoin")))
        .clicked(/* wholeSet= */ false);
  }
}
