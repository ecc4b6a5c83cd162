package framewalk.ui.kit;

import framewalk.playback.Schedule;
import framewalk.render.Sprite;
import framewalk.session.Editor;
import framewalk.session.EditorState;
import framewalk.session.FrameSelection;
import framewalk.session.Jobs;
import framewalk.session.Transport;
import framewalk.session.lab.WalkLab;
import framewalk.storage.Preferences;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;

/** What the panes of one window share. */
public record Workbench(
    Editor editor,
    Transport transport,
    FrameSelection frames,
    WalkLab walkLab,
    Jobs jobs,
    Ticker ticker,
    Actions actions,
    Notices notices,
    Cards cards,
    ViewSettings view,
    Palette palette,
    SpaceBar spaceBar,
    Preferences preferences) {

  public EditorState state() {
    return editor.state();
  }

  /** Shows the state now, and again whenever it changes. */
  public void observe(Consumer<EditorState> view) {
    editor.addListener(() -> view.accept(state()));
    view.accept(state());
  }

  public boolean hasClip() {
    return !state().snapshot().selected().isEmpty();
  }

  public boolean hasFrames() {
    return transport.frame() != Schedule.NO_FRAME;
  }

  /** The frame that shows, as its clip shows it. */
  public Optional<Sprite> shownSprite() {
    return state()
        .current()
        .flatMap(
            clip ->
                transport.shownFrame().flatMap(frame -> state().pictures().sprite(clip, frame)));
  }

  /** For a field about one frame, whose value would otherwise change under the user's typing. */
  public void pauseWhileIn(Node field) {
    field
        .focusWithinProperty()
        .addListener(
            (property, before, focused) -> {
              if (focused && transport.isRunning()) {
                transport.showFrame(transport.frame());
              }
            });
  }
}
