package framewalk.ui.pack;

import framewalk.session.wall.Card;
import framewalk.session.wall.Wall;
import framewalk.session.wall.WallEdits;
import framewalk.storage.Preferences;
import framewalk.ui.action.Actions;
import framewalk.ui.canvas.Display;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;

/** The pack view: the wall, with its bars and its report. */
public final class PackPane {
  private final BorderPane root = new BorderPane();

  public PackPane(
      Wall wall,
      WallEdits edits,
      Display display,
      Actions actions,
      Preferences preferences,
      CardOpener opener,
      Consumer<List<Card>> exporter) {
    WallToolBar tools = new WallToolBar(wall, display.view(), actions, preferences);
    WallView view = new WallView(wall, display, tools.cardSize(), opener);
    WallKeys.declare(actions, wall, view);
    root.setTop(tools.node());
    root.setCenter(view);
    root.setRight(new ReportPane(wall, actions, opener).node());
    root.setBottom(new SelectionBar(wall, edits, actions, exporter).node());
    root.getChildren().add(display.colors().node());
    root.setMinSize(0, 0);
  }

  public Node node() {
    return root;
  }
}
