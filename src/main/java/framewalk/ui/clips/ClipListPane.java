package framewalk.ui.clips;

import framewalk.edit.IndexRanges;
import framewalk.model.Clip;
import framewalk.session.ClipCommands;
import framewalk.session.EditorState;
import framewalk.session.Snapshot;
import framewalk.ui.kit.Action;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/**
 * The clips. The editor's selection is the only one: the list has none of its own, and turns clicks
 * and drags into changes of that.
 */
public final class ClipListPane {
  private final Workbench bench;

  /** Names and not clips, since a list restyles all its cells when any item is replaced. */
  private final ListView<String> list = new ListView<>();

  private final ObjectProperty<Set<String>> selected = new SimpleObjectProperty<>(Set.of());
  private final StringProperty renaming = new SimpleStringProperty("");
  private final BorderPane pane = new BorderPane();
  private final IntegerProperty changes = new SimpleIntegerProperty();
  private boolean dragged;

  public ClipListPane(Workbench bench, Action newClip, Action directions) {
    this.bench = bench;
    ClipActions actions = new ClipActions(bench, renaming::set);
    list.setId("clips");
    list.setAccessibleText(Words.of("clips.title"));
    list.setSelectionModel(null);
    list.setFixedCellSize(ClipCell.HEIGHT);
    list.setCellFactory(view -> new ClipCell(bench, selected, renaming, changes));
    list.setPlaceholder(Controls.paragraph(Words.of("clips.none"), "empty-hint"));
    list.setContextMenu(
        new ContextMenu(
            actions.rename.menuItem(),
            actions.duplicate.menuItem(),
            actions.mirror.menuItem(),
            actions.delete.menuItem()));
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
    list.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::dragged);
    list.addEventFilter(MouseEvent.MOUSE_RELEASED, this::released);

    pane.getStyleClass().add("side-pane");
    pane.setTop(
        Controls.row(
            "bar",
            Controls.label(Words.of("clips.title"), "pane-title"),
            Controls.spring(),
            newClip.iconButton(),
            actions.duplicate.iconButton(),
            actions.delete.iconButton()));
    pane.setCenter(list);
    ButtonBase swap = directions.linkButton(Words.of("clips.directions"));
    HBox footer = Controls.row("list-footer", swap);
    swap.disableProperty().subscribe(disabled -> Controls.showIf(!disabled, footer));
    pane.setBottom(footer);
    pane.setMinWidth(160);
    bench.observe(this::show);
  }

  public Node node() {
    return pane;
  }

  private void show(EditorState state) {
    List<String> names = state.document().clips().stream().map(Clip::name).toList();
    List<String> items = list.getItems();
    if (names.size() != items.size()) {
      list.getItems().setAll(names);
    }
    for (int i = 0; i < names.size(); i++) {
      if (!names.get(i).equals(items.get(i))) {
        items.set(i, names.get(i));
      }
    }
    boolean otherSelection = !state.snapshot().selectedNames().equals(selected.get());
    selected.set(state.snapshot().selectedNames());
    changes.set(changes.get() + 1);
    if (otherSelection) {
      reveal(state.snapshot().currentIndex());
    }
  }

  private void reveal(int index) {
    list.getFocusModel().focus(index);
    if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      list.layout();
      flow.scrollTo(index);
    }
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
              bench.frames().clear();
              bench.view().chosenMark.set(Optional.empty());
              String name = list.getItems().get(index);
              bench.editor().select(now -> now.selecting(selectionAfterPress(now, index, event)));
              if (event.getButton() == MouseButton.PRIMARY) {
                bench.editor().beginGesture();
              }
              if (event.getClickCount() == 2
                  && event.getButton() == MouseButton.PRIMARY
                  && !event.isShortcutDown()) {
                renaming.set(name);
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
    indexAt(event)
        .ifPresent(
            index -> {
              Snapshot now = bench.state().snapshot();
              if (!now.selected().contains(list.getItems().get(index))) {
                dragged = true;
                int gap = index > now.currentIndex() ? index + 1 : index;
                bench
                    .editor()
                    .apply(
                        Words.of("edit.reorder"),
                        state -> ClipCommands.move(state.snapshot(), gap));
              }
            });
  }

  private static boolean isOnScrollBar(MouseEvent event) {
    return event.getTarget() instanceof Node target
        && Stream.iterate(target, Objects::nonNull, Node::getParent)
            .anyMatch(ScrollBar.class::isInstance);
  }

  private void released(MouseEvent event) {
    bench.editor().endGesture();
    boolean plainClick =
        event.getButton() == MouseButton.PRIMARY && !event.isShiftDown() && !event.isShortcutDown();
    if (plainClick && !dragged && !isOnScrollBar(event)) {
      indexAt(event).ifPresent(index -> bench.editor().select(now -> now.selectingAt(index)));
    }
  }
}
