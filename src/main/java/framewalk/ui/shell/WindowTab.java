package framewalk.ui.shell;

import framewalk.task.Jobs;
import framewalk.ui.action.Actions;
import framewalk.ui.canvas.Ticker;
import framewalk.ui.control.Notices;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;

/** What the window needs of whatever a tab shows: a character, or a whole pack. */
interface WindowTab {
  /** For the row of tabs. */
  String name();

  /** For the window's title, and for questions about saving. */
  String title();

  /** The absolute paths that, opened again, show this tab. */
  List<Path> files();

  /** For the left of the status line. */
  String facts();

  boolean isDirty();

  Jobs jobs();

  Actions actions();

  Notices notices();

  Ticker ticker();

  /** Told when any of its texts may have changed. */
  void addListener(Runnable listener);

  /** Fills the host. {@code windowNotices} are shown above the tab's own. */
  void showIn(BorderPane host, Node windowNotices);

  /** For when another tab takes its place, or the window closes. */
  default void hide() {}

  /** Follows changes on disk, and copies unsaved work. To be called often. */
  void checkFiles();

  /** Text that was typed but not confirmed counts as entered. */
  void confirmTyping();

  /** {@code whenSaved} does not run if the save fails or is cancelled. */
  void save(Runnable whenSaved);

  /** Whatever is unsaved is lost. */
  void close();
}
