package framewalk.ui.pack;

import atlantafx.base.theme.Styles;
import framewalk.session.wall.Wall;
import framewalk.storage.Preferences;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.canvas.BackdropPicker;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The bar over the wall: the search, and how the cards look. */
final class WallToolBar {
  private static final double SMALLEST = 88;
  private static final double USUAL = 152;
  private static final double LARGEST = 344;
  private static final double STEP = 32;

  private final Slider size;
  private final HBox bar;

  WallToolBar(Wall wall, ViewSettings view, Actions actions, Preferences preferences) {
    size =
        Controls.explain(
            new Slider(
                SMALLEST, LARGEST, preferences.number("pack.cardSize", USUAL, SMALLEST, LARGEST)),
            Messages.of("tip.card-size"));
    size.setId("card-size");
    size.setBlockIncrement(STEP);
    size.getStyleClass().add(Styles.SMALL);
    size.valueProperty()
        .addListener((property, before, now) -> preferences.put("pack.cardSize", now));
    Action smaller =
        actions
            .add(MenuSection.ZOOM, "smaller-cards", size::decrement)
            .minusKeys()
            .icon(Material2MZ.REMOVE);
    Action larger =
        actions
            .add(MenuSection.ZOOM, "larger-cards", size::increment)
            .plusKeys()
            .icon(Material2AL.ADD);
    ColorPicker backdrop = BackdropPicker.of(view, actions::refresh);
    Action checkerboard =
        actions
            .addSwitch(MenuSection.GUIDES, "checkerboard", view.checkerboard)
            .keys("B")
            .icon(Material2AL.GRADIENT);
    actions.add(MenuSection.GUIDES, "stills", wall::toggleStills).keys("S");
    bar =
        Controls.row(
            "bar",
            searchField(wall, actions),
            Controls.spring(),
            smaller.iconButton(),
            size,
            larger.iconButton(),
            new Separator(Orientation.VERTICAL),
            checkerboard.iconButton(),
            backdrop);
    bar.getStyleClass().add("wall-bar");
  }

  private static Node searchField(Wall wall, Actions actions) {
    TextField search = Controls.explain(new TextField(), Messages.of("tip.search"));
    search.setId("search");
    search.setPromptText(Messages.of("prompt.search"));
    search.textProperty().addListener((property, before, now) -> wall.setSearch(now));
    search.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            search.clear();
          } else if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN) {
            wall.shown().stream().findFirst().ifPresent(wall.selection()::moveTo);
          } else {
            return;
          }
          search.getScene().getRoot().requestFocus();
          event.consume();
        });
    actions.add(MenuSection.PICKING, "search", search::requestFocus).keys("Shortcut+F", "Slash");
    return Controls.row("search-box", new FontIcon(Material2MZ.SEARCH), search);
  }

  /** The height of a card's picture. */
  DoubleProperty cardSize() {
    return size.valueProperty();
  }

  Node node() {
    return bar;
  }
}
