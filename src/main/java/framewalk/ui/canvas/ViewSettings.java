package framewalk.ui.canvas;

import framewalk.edit.Mark;
import framewalk.model.HexColor;
import framewalk.render.Sampling;
import framewalk.storage.Preferences;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * How one tab shows its art. None of it is in the document; a new tab starts with the switches as
 * they were last set.
 */
public final class ViewSettings {

  public final BooleanProperty smooth;
  public final BooleanProperty hotspot;
  public final BooleanProperty boundingBox;
  public final BooleanProperty checkerboard;
  public final BooleanProperty onionSkin;
  public final BooleanProperty marks;
  public final BooleanProperty timeline;

  /** The {@code 0xAARRGGBB} behind the art when the checkerboard is off. */
  public final IntegerProperty backdrop = new SimpleIntegerProperty();

  public final DoubleProperty degrees = new SimpleDoubleProperty(0);
  public final DoubleProperty scaleX = new SimpleDoubleProperty(1);
  public final DoubleProperty scaleY = new SimpleDoubleProperty(1);

  /** Whether the next click on the sheet picks its colour key. */
  public final BooleanProperty pickingKey = new SimpleBooleanProperty();

  public final BooleanProperty cellNumbers = new SimpleBooleanProperty();
  public final ObjectProperty<StageMode> stage = new SimpleObjectProperty<>(StageMode.CLIP);
  public final ObjectProperty<Optional<Mark>> chosenMark =
      new SimpleObjectProperty<>(Optional.empty());

  /** Whether the next drag on the preview draws the chosen mark anew. */
  public final BooleanProperty drawingMark = new SimpleBooleanProperty();

  private static final int FIRST_BACKDROP = 0xff5f9e6e;

  private final IntegerProperty changes = new SimpleIntegerProperty();

  public ViewSettings(Preferences preferences) {

    smooth = remembered(preferences, "view.smooth", "false");
    hotspot = remembered(preferences, "view.hotspot", "true");
    boundingBox = remembered(preferences, "view.boundingBox", "false");
    checkerboard = remembered(preferences, "view.checkerboard", "true");
    onionSkin = remembered(preferences, "view.onionSkin", "false");
    marks = remembered(preferences, "view.marks", "true");
    timeline = remembered(preferences, "view.timeline", "false");
    backdrop.set(preferences.get("view.backdrop", HexColor::parse).orElse(FIRST_BACKDROP));
    backdrop.addListener(
        changed -> preferences.put("view.backdrop", HexColor.format(backdrop.get())));
    Stream.of(
            smooth,
            hotspot,
            boundingBox,
            checkerboard,
            backdrop,
            degrees,
            scaleX,
            scaleY,
            onionSkin,
            marks,
            cellNumbers,
            chosenMark,
            drawingMark)
        .forEach(this::count);
  }

  private void count(ObservableValue<?> setting) {
    setting.addListener((property, before, now) -> changes.set(changes.get() + 1));
  }

  /** A switch that starts as it was last left. */
  public static BooleanProperty remembered(Preferences preferences, String key, String usual) {
    BooleanProperty setting =
        new SimpleBooleanProperty(
            Boolean.parseBoolean(preferences.get(key, text -> text).orElse(usual)));
    setting.addListener((property, before, now) -> preferences.put(key, now));
    return setting;
  }

  public void showBackdrop(int color) {
    backdrop.set(color);
    checkerboard.set(false);
  }

  /** Counts changes to any setting. */
  public ReadOnlyIntegerProperty changes() {
    return changes;
  }

  /** Shrunken art is always smoothed, since dropping whole pixels would lose its thin lines. */
  public Sampling samplingAt(double zoom) {
    return smooth.get() || zoom < 1 ? Sampling.SMOOTH : Sampling.NEAREST;
  }

  /** Whether the preview turns or scales the sprite. */
  public boolean isTransformed() {
    return degrees.get() != 0 || scaleX.get() != 1 || scaleY.get() != 1;
  }

  public void resetTransform() {
    degrees.set(0);
    scaleX.set(1);
    scaleY.set(1);
  }
}
