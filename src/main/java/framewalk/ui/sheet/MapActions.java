package framewalk.ui.sheet;

import framewalk.edit.ClipCuts;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.map.ClipRuns;
import framewalk.session.map.SheetFace;
import framewalk.session.preview.Transport;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Optional;

/** Cutting and joining by keys, at the frame that shows. */
final class MapActions {
  private MapActions() {}

  static void declare(Actions actions, Editor editor, Transport transport) {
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
        .when(() -> next(editor.state()).isPresent());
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

  private static Optional<Clip> next(EditorState state) {
    return state
        .current()
        .flatMap(
            clip ->
                state.document().clips().stream()
                    .dropWhile(other -> !other.name().equals(clip.name()))
                    .skip(1)
                    .findFirst()
                    .filter(other -> ClipCuts.canJoin(clip, other)));
  }

  private static Document joined(EditorState state) {
    return ClipCuts.join(
        state.document(), state.current().orElseThrow(), next(state).orElseThrow());
  }
}
