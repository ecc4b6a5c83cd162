package framewalk.ui.shell;

import framewalk.session.Program;
import framewalk.session.editor.EditorState;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Builds the next tab's panes while the window is idle, so that opening a file has only to fill
 * them. The spare is out of the scene, and holds no pixels.
 */
final class SpareTab {
  /** Long enough for a tab that has just appeared to have been drawn. */
  private static final Duration IDLE = Duration.seconds(1);

  private final Program program;
  private final WindowServices window;
  private @Nullable DocumentTab spare;
  private List<Map<String, String>> builtWith = List.of();

  SpareTab(Program program, WindowServices window) {
    this.program = program;
    this.window = window;
  }

  /** Builds one soon, and again whenever the last has been used. */
  void keepReady(Tabs tabs) {
    PauseTransition idle = new PauseTransition(IDLE);
    idle.setOnFinished(event -> Platform.runLater(this::build));
    tabs.whenSwitched((before, now) -> idle.playFromStart());
    idle.play();
  }

  /** A tab for this document, whether or not one was ready. */
  DocumentTab take(EditorState first, List<Path> openedFrom) {
    DocumentTab tab = usable().orElseGet(() -> new DocumentTab(program, window));
    spare = null;
    tab.begin(first, openedFrom);
    return tab;
  }

  void build() {
    if (usable().isEmpty()) {
      spare = new DocumentTab(program, window);
      builtWith = switches();
      styleInTurns(spare, spare.panes().parts().iterator());
    }
  }

  /** A new tab starts with the switches as they were last set, so older ones rule the spare out. */
  private Optional<DocumentTab> usable() {
    return Optional.ofNullable(spare).filter(tab -> builtWith.equals(switches()));
  }

  private List<Map<String, String>> switches() {
    return Stream.of("view.", "section.").map(program.preferences()::startingWith).toList();
  }

  /** Controls make their skins when first styled. A part at a time lets the preview keep moving. */
  private void styleInTurns(DocumentTab tab, Iterator<Node> parts) {
    Platform.runLater(
        () -> {
          if (tab.equals(spare) && parts.hasNext()) {
            List<Node> inScene = ((Pane) window.stage().getScene().getRoot()).getChildren();
            Node part = parts.next();
            inScene.add(part);
            part.applyCss();
            inScene.remove(part);
            styleInTurns(tab, parts);
          }
        });
  }
}
