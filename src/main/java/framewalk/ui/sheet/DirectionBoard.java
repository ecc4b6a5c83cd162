package framewalk.ui.sheet;

import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Thumbnail;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
final class DirectionBoard {
  private static final double THUMBNAIL = 72;
  private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

  private record Slot(Facing facing, ToggleButton button, Thumbnail thumbnail) {}

  private final List<Slot> slots = new ArrayList<>();
  private final HBox row = Controls.row("thumbnails");
  private final Consumer<List<Facing>> onSwapped;
  private List<Facing> order = List.of();

  /** {@code onSwapped} gets the new order: the way that each part of the sheet faces. */
  DirectionBoard(Workbench bench, Consumer<List<Facing>> onSwapped) {
    this.onSwapped = onSwapped;
    for (Facing facing : Facing.values()) {
      Thumbnail thumbnail = new Thumbnail(bench, THUMBNAIL);
      Label arrow = new Label(Words.of("facing." + facing.word()), new FontIcon(arrowOf(facing)));
      ToggleButton button = new ToggleButton(null, Controls.column("direction", arrow, thumbnail));
      button.setId("direction-" + facing.word());
      button.getStyleClass().add("tile");
      Controls.explain(button, Words.of("tip.direction", facing.word()));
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
    Label hint = Controls.paragraph(Words.of("card.swapHint"), "hint");
    hint.setMaxWidth(120);
    row.getChildren().add(hint);
  }

  Node node() {
    return row;
  }

  /** Shows under each arrow the first of the clips that faces that way. */
  void show(List<Facing> order, List<Clip> clips) {
    this.order = order;
    for (Slot slot : slots) {
      Clip blank = Clip.of(slot.facing().word(), List.of());
      slot.thumbnail()
          .show(
              clips.stream()
                  .filter(clip -> clip.facing() == slot.facing())
                  .findFirst()
                  .orElse(blank));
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
    List<Facing> swapped = new ArrayList<>(order);
    Collections.swap(swapped, order.indexOf(one.facing()), order.indexOf(other.facing()));
    onSwapped.accept(List.copyOf(swapped));
  }

  private static Ikon arrowOf(Facing facing) {
    return switch (facing) {
      case DOWN -> Material2AL.ARROW_DOWNWARD;
      case LEFT -> Material2AL.ARROW_BACK;
      case RIGHT -> Material2AL.ARROW_FORWARD;
      case UP -> Material2AL.ARROW_UPWARD;
    };
  }
}
