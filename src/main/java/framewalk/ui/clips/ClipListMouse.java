package framewalk.ui.clips;

import framewalk.edit.IndexRanges;
import framewalk.session.commands.ClipCommands;
import framewalk.session.editor.Editor;
import framewalk.session.editor.Snapshot;
import framewalk.session.preview.FrameSelection;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.theme.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Turns clicks and drags on the list into changes of the editor's selection, and of the order. */
final class ClipListMouse {
  private final Editor editor;
  private final FrameSelection frames;
  private final ViewSettings view;
  private final ListView<String> list;
  private final Consumer<String> startRenaming;
  private boolean dragged;

  private ClipListMouse(
      Editor editor,
      FrameSelection frames,
      ViewSettings view,
      ListView<String> list,
      Consumer<String> startRenaming) {
    this.editor = editor;
    this.frames = frames;
    this.view = view;
    this.list = list;
    this.startRenaming = startRenaming;
  }

  static void handle(
      Editor editor,
      FrameSelection frames,
      ViewSettings view,
      ListView<String> list,
      Consumer<String> startRenaming) {
    ClipListMouse mouse = new ClipListMouse(editor, frames, view, list, startRenaming);
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, mouse::pressed);
    list.addEventFilter(MouseEvent.MOUSE_DRAGGED, mouse::dragged);
    list.addEventFilter(MouseEvent.MOUSE_RELEASED, mouse::released);
  }

  /** The index of the clip under the pointer, unless that is over the name being edited. */
  private OptionalInt indexAt(MouseEvent event) {
    for (Node node = event.getPickResult().getIntersectedNode();
        node != null && !(node instanceof TextField);
        node = node.getParent()) {
      if (node instanceof ClipCell cell && !cell.isEmpty()) {
        return OptionalInt.of(cell.getIndex());
      }
    }
    return OptionalInt.empty();
  }

  private void pressed(MouseEvent event) {
    dragged = false;
    indexAt(event)
        .ifPresent(
            index -> {
              list.requestFocus();
              frames.clear();
              view.chosenMark.set(Optional.empty());
              String name = list.getItems().get(index);
              editor.select(now -> now.selecting(selectionAfterPress(now, index, event)));
              if (event.getButton() == MouseButton.PRIMARY) {
                editor.beginGesture();
              }
              if (event.getClickCount() == 2
                  && event.getButton() == MouseButton.PRIMARY
                  && !event.isShortcutDown()) {
                startRenaming.accept(name);
              }
              event.consume();
            });
  }

  private List<String> selectionAfterPress(Snapshot now, int index, MouseEvent event) {
    String name = list.getItems().get(index);
    List<String> names = new ArrayList<>(now.selected());
    if (event.isShiftDown() && !names.isEmpty()) {
      int anchor = list.getItems().indexOf(names.get(0));
      return IndexRanges.between(anchor, index).stream().map(list.getItems()::get).toList();
    }
    boolean wasSelected = names.remove(name);
    if (!wasSelected && !event.isShortcutDown()) {
      names.clear();
    }
    // A press on a selected clip keeps the others, since it may be the start of dragging them all.
    if (!wasSelected || !event.isShortcutDown() || names.isEmpty()) {
      names.add(name);
    }
    return names;
  }

  private void dragged(MouseEvent event) {
    if (!list.isFocused() || event.isStillSincePress() || isOnScrollBar(event)) {
      return;
    }
    targetOf(event)
        .ifPresent(
            index -> {
              Snapshot now = editor.state().snapshot();
              if (!now.selected().contains(list.getItems().get(index))) {
                dragged = true;
                int gap = index > now.currentIndex() ? index + 1 : index;
                editor.apply(
                    Messages.of("edit.reorder"), state -> ClipCommands.move(state.snapshot(), gap));
              }
            });
  }

  /** Past either end of the list it is the next clip that way, so that the list scrolls on. */
  private OptionalInt targetOf(MouseEvent event) {
    int step = event.getY() < 0 ? -1 : event.getY() > list.getHeight() ? 1 : 0;
    if (step == 0) {
      return indexAt(event);
    }
    Snapshot now = editor.state().snapshot();
    List<String> names = list.getItems();
    return IntStream.iterate(now.currentIndex(), i -> i >= 0 && i < names.size(), i -> i + step)
        .filter(i -> !now.selected().contains(names.get(i)))
        .findFirst();
  }

  private static boolean isOnScrollBar(MouseEvent event) {
    return event.getTarget() instanceof Node target
        && Stream.iterate(target, Objects::nonNull, Node::getParent)
            .anyMatch(ScrollBar.class::isInstance);
  }

  private void released(MouseEvent event) {
    editor.endGesture();
    boolean plainClick =
        event.getButton() == MouseButton.PRIMARY && !event.isShiftDown() && !event.isShortcutDown();
    if (plainClick && !dragged && !isOnScrollBar(event)) {
      indexAt(event).ifPresent(index -> editor.select(now -> now.selectingAt(index)));
    }
  }
}
