package framewalk.ui.preview;

import framewalk.session.EditorState;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Viewport;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The preview and the bar under it. */
public final class PreviewPane {
  private final Viewport viewport;
  private final BorderPane pane = new BorderPane();

  public PreviewPane(Workbench bench) {
    viewport = new PreviewView(bench).viewport();
    Label hint = Controls.paragraph("", "empty-hint");
    hint.setMouseTransparent(true);
    bench.observe(state -> hint.setText(hintFor(state)));
    StackPane stage = new StackPane(viewport, hint, bench.cards().node());
    stage.setMinSize(0, 0);
    pane.setCenter(stage);
    pane.setBottom(new TransportBar(bench, viewport).node());
    pane.setMinHeight(140);
  }

  public Node node() {
    return pane;
  }

  public Viewport viewport() {
    return viewport;
  }

  private static String hintFor(EditorState state) {
    return state
        .current()
        .map(clip -> clip.frames().isEmpty() ? Words.of("preview.noFrames") : "")
        .orElse(Words.of("preview.noClip"));
  }
}
