package framewalk.ui.layout;

import framewalk.analysis.Pictures;
import framewalk.edit.ClipName;
import framewalk.edit.DirectionEdits;
import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.ui.canvas.Display;
import framewalk.ui.canvas.Thumbnail;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/**
 * Four moving thumbnails under four arrows. Dragging one onto another swaps them, as does pressing
 * one and then the other.
 */
public final class DirectionBoard {
  static final double THUMBNAIL = 72;
  private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

  private record Slot(Facing facing, ToggleButton button, Thumbnail thumbnail) {}

  private final List<Slot> slots = new ArrayList<>();
  private final HBox row = Controls.row("thumbnails");
  private final BiConsumer<Facing, Facing> onSwapped;

  public DirectionBoard(Display display, BiConsumer<Facing, Facing> onSwapped) {
    this.onSwapped = onSwapped;
    for (Facing facing : DirectionEdits.FOUR) {
      Thumbnail thumbnail = new Thumbnail(display, THUMBNAIL);
      Label arrow =
          new Label(Messages.of("facing." + facing.word()), new FontIcon(arrowOf(facing)));
      ToggleButton button = new ToggleButton(null, Controls.column("direction", arrow, thumbnail));
      button.setId("direction-" + facing.word());
      button.getStyleClass().add("tile");
      Controls.explain(button, Messages.of("tip.direction", facing.word()));
      Slot slot = new Slot(facing, button, thumbnail);
      button.setOnAction(event -> pressed(slot));
      button.setOnMouseDragged(
          event ->
              slots.forEach(
                  each ->
                      each.button()
                          .pseudoClassStateChanged(
                              TARGET, slotUnder(event, slot).equals(Optional.of(each)))));
      button.setOnMouseReleased(
          event -> slotUnder(event, slot).ifPresent(target -> swap(slot, target)));
      slots.add(slot);
      row.getChildren().add(button);
    }
    Label hint = Controls.paragraph(Messages.of("card.swapHint"), "hint");
    hint.setMaxWidth(120);
    row.getChildren().add(hint);
  }

  public Node node() {
    return row;
  }

  /** Shows under each arrow the first of the clips that faces that way. */
  public void show(List<Clip> clips, Pictures pictures) {
    for (Slot slot : slots) {
      Clip blank = Clip.of(slot.facing().word(), List.of());
      slot.thumbnail()
          .show(
              clips.stream()
                  .filter(
                      clip -> ClipName.of(clip.name()).facing().equals(Optional.of(slot.facing())))
                  .findFirst()
                  .orElse(blank),
              pictures);
    }
  }

  private Optional<Slot> slotUnder(MouseEvent event, Slot dragged) {
    return slots.stream()
        .filter(slot -> !slot.equals(dragged))
        .filter(
            slot ->
                slot.button()
                    .contains(slot.button().sceneToLocal(event.getSceneX(), event.getSceneY())))
        .findFirst();
  }

  private void pressed(Slot slot) {
    slots.stream()
        .filter(other -> !other.equals(slot) && other.button().isSelected())
        .findFirst()
        .ifPresent(other -> swap(slot, other));
  }

  private void swap(Slot one, Slot other) {
    for (Slot slot : slots) {
      slot.button().setSelected(false);
      slot.button().pseudoClassStateChanged(TARGET, false);
    }
    onSwapped.accept(one.facing(), other.facing());
  }

  public static Ikon arrowOf(Facing facing) {
    return switch (facing) {
      case DOWN -> Material2AL.ARROW_DOWNWARD;
      case LEFT -> Material2AL.ARROW_BACK;
      case RIGHT -> Material2AL.ARROW_FORWARD;
      case UP -> Material2AL.ARROW_UPWARD;
    };
  }
}
