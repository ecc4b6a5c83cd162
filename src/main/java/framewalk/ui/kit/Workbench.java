package framewalk.ui.kit;

import framewalk.session.Editor;
import framewalk.session.EditorState;
import framewalk.session.Jobs;
import framewalk.session.Transport;
import framewalk.storage.Preferences;
import java.util.function.Consumer;

/** What the panes of one window share. */
public record Workbench(
    Editor editor,
    Transport transport,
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
}
