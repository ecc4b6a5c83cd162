package framewalk.ui.control;

import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import java.util.function.IntConsumer;
import javafx.scene.control.ColorPicker;

/** A small button that shows a colour, and picks another. */
public final class ColorSwatch {
  private ColorSwatch() {}

  /** It is explained by {@code tip.ID}. Colours are {@code 0xAARRGGBB}. */
  public static ColorPicker of(String id, int color, IntConsumer picked) {
    ColorPicker picker =
        Controls.explain(new ColorPicker(ThemeColors.colorOf(color)), Messages.of("tip." + id));
    picker.setId(id);
    picker.getStyleClass().addAll(ColorPicker.STYLE_CLASS_BUTTON, "swatch");
    picker.setOnAction(event -> picked.accept(ThemeColors.argbOf(picker.getValue())));
    return picker;
  }
}
