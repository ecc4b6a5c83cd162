package framewalk.ui.control;

import atlantafx.base.theme.Styles;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;

/**
 * Shows one small form at a time over the preview. Unlike a dialog it leaves the rest of the window
 * in use, so the user can go on picking cells while it is open. Enter confirms it; Escape closes
 * it.
 */
public final class Cards {
  private static final double MARGIN = 8;

  private final StackPane shade = new StackPane();
  private final Pane layer =
      new Pane() {
        @Override
        protected void layoutChildren() {
          getChildren().forEach(card -> place((Region) card));
        }
      };
  private @Nullable Node content;

  public Cards() {
    shade.getStyleClass().add("card-layer");
    shade.setMinSize(0, 0);
    shade.visibleProperty().bind(layer.visibleProperty());
    shade.layoutBoundsProperty().subscribe(layer::requestLayout);
    layer.setPickOnBounds(false);
    layer.setPrefSize(0, 0);
    layer.setVisible(false);
    layer.setMinSize(0, 0);
    Controls.keepKeys(layer, Set.of(KeyCode.ENTER, KeyCode.ESCAPE));
  }

  /** Lies over the preview, and dims it. */
  public Node shade() {
    return shade;
  }

  /** Lies over all the panes, so that a card taller than the preview is still whole. */
  public Node node() {
    return layer;
  }

  private void place(Region card) {
    Bounds over = layer.sceneToLocal(shade.localToScene(shade.getLayoutBounds()));
    double width = Math.min(card.prefWidth(-1), layer.getWidth());
    double height = Math.min(card.prefHeight(width), layer.getHeight());
    // It grows upward first, to leave as much of the sheet in view as it can.
    double top = Math.min(over.getCenterY() - height / 2, over.getMaxY() - MARGIN - height);
    double left = Math.min(over.getCenterX() - width / 2, layer.getWidth() - width);
    card.resizeRelocate(
        layer.snapPositionX(Math.max(0, left)),
        layer.snapPositionY(Math.max(0, top)),
        layer.snapSizeX(width),
        layer.snapSizeY(height));
  }

  /** {@code buttons} end with the one that Enter presses. */
  public void show(String title, Node content, Button... buttons) {
    this.content = content;
    HBox header =
        Controls.row(
            "card-header",
            Controls.label(title, "card-title"),
            Controls.spring(),
            Controls.tool("close-card", Material2AL.CLOSE, this::close));
    HBox footer = Controls.row("card-footer", buttons);
    ScrollPane body = new ScrollPane(content);
    body.setFitToWidth(true);
    body.setMinHeight(0);
    // Wrapped text has its real height only once it is laid out.
    body.prefViewportHeightProperty().bind(content.layoutBoundsProperty().map(Bounds::getHeight));
    VBox card = Controls.column("floating-card", header, body, footer);
    card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    card.setMinSize(0, 0);

    Button confirm = buttons[buttons.length - 1];
    // A card is shown again with the same buttons, so the style must not pile up.
    if (!confirm.getStyleClass().contains(Styles.ACCENT)) {
      confirm.getStyleClass().add(Styles.ACCENT);
    }
    card.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            close();
          } else if (event.getCode() == KeyCode.ENTER) {
            confirm.fire();
          }
        });
    // A button that was clicked has the focus, but only one that was reached with Tab keeps Enter.
    card.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER
              && event.getTarget() instanceof ButtonBase button
              && !button.isFocusVisible()) {
            event.consume();
            confirm.fire();
          }
        });
    layer.getChildren().setAll(card);
    layer.setVisible(true);
    // The content joins the scene, and can take the focus, only once the scroll pane has its skin.
    layer.applyCss();
    card.requestFocus();
  }

  public boolean isShowing(Node content) {
    return content.equals(this.content);
  }

  public boolean isOpen() {
    return content != null;
  }

  public void close() {
    if (content != null && layer.getScene() != null) {
      layer.getScene().getRoot().requestFocus();
    }
    content = null;
    layer.getChildren().clear();
    layer.setVisible(false);
  }
}
