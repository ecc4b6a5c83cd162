package framewalk.ui.control;

import framewalk.ui.theme.Messages;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls that look and speak alike in every pane. */
public final class Controls {
  private static final Duration TOOLTIP_DELAY = Duration.millis(450);
  private static final int MEASURED_ROWS = 30;

  private Controls() {}

  /** Gives a control a tooltip, and the same words for a screen reader. */
  public static <C extends Control> C explain(C control, String text) {
    // A tooltip is a window of its own, so one is made only for a control that is pointed at.
    control
        .hoverProperty()
        .subscribe(
            hovered -> {
              if (hovered && control.getTooltip() == null) {
                Tooltip tooltip = new Tooltip();
                tooltip.textProperty().bind(control.accessibleTextProperty());
                tooltip.setShowDelay(TOOLTIP_DELAY);
                control.setTooltip(tooltip);
              }
            });
    control.setAccessibleText(text);
    return control;
  }

  /** A label that shows the text as it is, underscores too. */
  public static Label label(String text, String... styles) {
    Label label = new Label(text);
    label.getStyleClass().addAll(styles);
    return label;
  }

  /** A label that is never cut short, whatever else in its row is. */
  public static Label whole(String text, String... styles) {
    Label label = label(text, styles);
    label.setMinWidth(Region.USE_PREF_SIZE);
    return label;
  }

  /** A label that wraps, and is given the height that it needs. */
  public static Label paragraph(String text, String... styles) {
    Label label = label(text, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button button(String id, String text, Runnable effect) {
    Button button = new Button(text);
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> effect.run());
    return button;
  }

  /** An icon button, explained by {@code tip.ID} in the bundle. */
  public static Button tool(String id, Ikon icon, Runnable effect) {
    Button button = button(id, "", effect);
    button.setGraphic(new FontIcon(icon));
    button.getStyleClass().add("tool");
    return explain(button, Messages.of("tip." + id));
  }

  /** A switch with the text {@code label.ID} and the explanation {@code tip.ID}. */
  public static ToggleButton toggle(String id) {
    ToggleButton toggle = new ToggleButton(Messages.of("label." + id));
    toggle.setId(id);
    toggle.setMinWidth(Region.USE_PREF_SIZE);
    return explain(toggle, Messages.of("tip." + id));
  }

  /** A switch with an icon, and the explanation {@code tip.ID}. */
  public static ToggleButton toggle(String id, Ikon icon) {
    ToggleButton toggle = new ToggleButton(null, new FontIcon(icon));
    toggle.setId(id);
    toggle.getStyleClass().add("icon-only");
    return explain(toggle, Messages.of("tip." + id));
  }

  /** A tick box with the text {@code label.ID} and the explanation {@code tip.ID}. */
  public static CheckBox checkBox(String id) {
    CheckBox box = new CheckBox(Messages.of("label." + id));
    box.setId(id);
    return explain(box, Messages.of("tip." + id));
  }

  /** Switches of which exactly one is on. */
  public static SegmentedButton segments(ToggleButton... choices) {
    SegmentedButton segments = new SegmentedButton(choices);
    segments.setMinWidth(Region.USE_PREF_SIZE);
    segments.setFocusTraversable(false);
    return segments;
  }

  /**
   * A drop-down list that opens at once however long it is, since only the rows in view are made.
   */
  public static <T> ComboBox<T> dropDown(String id) {
    ComboBox<T> box = new ComboBox<>();
    box.setId(id);
    // Without this, JavaFX lays out every row to find the widest.
    box.getProperties().put("comboBoxRowsToMeasureWidth", MEASURED_ROWS);
    box.setOnShown(
        event -> {
          if (box.getSkin() instanceof ComboBoxListViewSkin<?> skin
              && skin.getPopupContent() instanceof ListView<?> list) {
            list.scrollTo(
                Math.max(
                    0, box.getSelectionModel().getSelectedIndex() - box.getVisibleRowCount() / 2));
          }
        });
    return explain(box, Messages.of("tip." + id));
  }

  /** A menu that fills a form's row, explained by {@code tip.ID}. */
  public static MenuButton menuField(String id) {
    MenuButton menu = explain(new MenuButton(), Messages.of("tip." + id));
    menu.setId(id);
    menu.setMnemonicParsing(false);
    menu.setMinWidth(0);
    menu.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(menu, Priority.ALWAYS);
    return menu;
  }

  /** An item that shows the text as it is, underscores too. */
  public static MenuItem menuItem(String text, Runnable effect) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> effect.run());
    return item;
  }

  public static HBox row(String style, Node... children) {
    HBox row = new HBox(children);
    row.getStyleClass().add(style);
    return row;
  }

  public static VBox column(String style, Node... children) {
    VBox column = new VBox(children);
    column.getStyleClass().add(style);
    return column;
  }

  /** Takes up a row's spare width. */
  public static Region spring() {
    Region spring = new Region();
    HBox.setHgrow(spring, Priority.ALWAYS);
    return spring;
  }

  /** Shows a dialog at its own size, which some window managers heed only once it is on screen. */
  public static void show(Dialog<?> dialog) {
    dialog.getDialogPane().setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    dialog.initModality(Modals.MODALITY);
    dialog.show();
    Window window = dialog.getDialogPane().getScene().getWindow();
    Modals.blockOthersWhileShown(window);
    Platform.runLater(window::sizeToScene);
  }

  /** Keeps a region's children from showing outside it. */
  public static void clip(Region region) {
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(region.widthProperty());
    clip.heightProperty().bind(region.heightProperty());
    region.setClip(clip);
  }

  /** A hidden node takes no room either. */
  public static void showIf(boolean shown, Node... nodes) {
    for (Node node : nodes) {
      node.setVisible(shown);
      node.setManaged(shown);
    }
  }

  /** Keeps these keys from the window's actions while the focus is in the node. */
  public static void keepKeys(Node node, Set<KeyCode> keys) {
    keys.forEach(key -> node.getProperties().put(key, true));
  }

  public static boolean keepsKey(Node node, KeyCode key) {
    return node.hasProperties() && node.getProperties().containsKey(key);
  }
}
