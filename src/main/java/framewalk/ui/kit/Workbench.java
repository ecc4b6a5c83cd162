package framewalk.ui.kit;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.Sprite;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.lab.WalkLab;
import framewalk.session.preview.FrameSelection;
import framewalk.session.preview.Transport;
import framewalk.storage.Preferences;
import framewalk.task.Jobs;
import framewalk.ui.action.Actions;
import framewalk.ui.canvas.SpaceBar;
import framewalk.ui.canvas.Thumbnail;
import framewalk.ui.canvas.Ticker;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.control.Cards;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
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
    ThemeColors palette,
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

  /** Told when the document is closed, or another takes its place. */
  public void whenAnotherOpens(Runnable listener) {
    ObjectProperty<Optional<EditorState.Origin>> origin =
        new SimpleObjectProperty<>(Optional.empty());
    origin.addListener((property, before, now) -> listener.run());
    observe(state -> origin.set(Optional.ofNullable(state.origin())));
  }

  public boolean hasClip() {
    return !state().snapshot().selected().isEmpty();
  }

  public boolean hasFrames() {
    return transport.frame() != Schedule.NO_FRAME;
  }

  /** Asks something of the current clip and the frame that shows, if there is one. */
  public <T> Optional<T> askOfShown(BiFunction<Clip, Frame, T> question) {
    return state()
        .current()
        .flatMap(clip -> transport.shownFrame().map(frame -> question.apply(clip, frame)));
  }

  /** The frame that shows, as its clip shows it. */
  public Optional<Sprite> shownSprite() {
    return askOfShown(state().pictures()::sprite).flatMap(sprite -> sprite);
  }

  /** What the current clip's art covers, judged from a sample of its frames. */
  public Rect clipArt() {
    return state()
        .current()
        .map(Thumbnail::sampleOf)
        .map(state().pictures()::artBounds)
        .orElse(Rect.EMPTY);
  }

  /**
   * Edits the selected clips in the background. A clip that is edited meanwhile is left alone.
   *
   * @param edit gives what each clip becomes
   */
  public void editClipsSlowly(
      String job, String label, BiFunction<List<Clip>, Pictures, Map<Clip, Clip>> edit) {
    EditorState asked = state();
    jobs.start(
        job,
        progress -> edit.apply(asked.snapshot().selectedClips(), asked.pictures()),
        edited ->
            editor.edit(
                label, document -> document.withEachClip(clip -> edited.getOrDefault(clip, clip))));
  }

  /** Says what the last edit has replaced. The bar goes at the next edit. */
  public void offerUndo(String replaced) {
    notices.report(
        Notices.Kind.WARNING, replaced, new NoticeAction(Messages.of("action.undo"), editor::undo));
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
