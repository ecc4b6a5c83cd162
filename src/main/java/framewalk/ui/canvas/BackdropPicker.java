package framewalk.ui.canvas;

import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import javafx.scene.control.ColorPicker;

/** A small button that shows the backdrop's colour, and picks another. */
public final class BackdropPicker {
  private BackdropPicker() {}

  public static ColorPicker of(ViewSettings view, Runnable whenPicked) {
    ColorPicker picker =
        Controls.explain(
            new ColorPicker(ThemeColors.colorOf(view.backdrop.get())), Messages.of("tip.backdrop"));
    picker.setId("backdrop");
    picker.getStyleClass().addAll(ColorPicker.STYLE_CLASS_BUTTON, "swatch");
    picker.setOnAction(
        event -> {
          view.showBackdrop(ThemeColors.argbOf(picker.getValue()));
          whenPicked.run();
        });
    return picker;
  }
}
