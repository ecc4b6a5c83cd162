package framewalk.ui.clips;

import atlantafx.base.theme.Styles;
import framewalk.model.Clip;
import framewalk.session.ClipCommands;
import framewalk.session.SheetImages;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Thumbnail;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.Set;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.WeakChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * One clip in the list: its thumbnail, its name, which can be edited in place, and how it plays.
 */
final class ClipCell extends ListCell<Clip> {
  static final double HEIGHT = 56;

  private static final double THUMBNAIL = 48;
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final Workbench bench;
  private final ObservableValue<Set<String>> selected;
  private final StringProperty renaming;
  private final Thumbnail thumbnail;
  private final Label name = Controls.label("", "clip-name");
  private final Label detail = Controls.label("", "hint");
  private final TextField nameField = new TextField();
  private final HBox content;
  private final ChangeListener<Object> redraw = (property, before, now) -> imagesChanged();
  private final ChangeListener<Object> refresh = (property, before, now) -> refresh();

  ClipCell(
      Workbench bench,
      ObservableValue<Set<String>> selected,
      StringProperty renaming,
      ObservableValue<SheetImages> images) {
    this.bench = bench;
    this.selected = selected;
    this.renaming = renaming;
    thumbnail = new Thumbnail(bench, THUMBNAIL);
    VBox text = Controls.column("clip-text", name, nameField, detail);
    HBox.setHgrow(text, Priority.ALWAYS);
    content = Controls.row("clip-row", thumbnail, text);
    // So that a long name is cut short, and the list never scrolls sideways.
    setPrefWidth(0);
    name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    nameField.setAccessibleText(Words.of("action.rename"));
    nameField.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    nameField
        .focusedProperty()
        .addListener(
            (property, before, focused) -> {
              if (!focused && isRenaming() && !confirm()) {
                renaming.set("");
              }
            });
    selected.addListener(new WeakChangeListener<>(refresh));
    renaming.addListener(new WeakChangeListener<>(refresh));
    images.addListener(new WeakChangeListener<>(redraw));
  }

  @Override
  protected void updateItem(@Nullable Clip clip, boolean empty) {
    super.updateItem(clip, empty);
    // An edited clip's cell is emptied and filled again, and a new graphic would be styled anew.
    content.setVisible(clip != null);
    if (clip != null) {
      setGraphic(content);
    }
    showThumbnail();
    refresh();
  }

  /** Until the list is next laid out, a cell may still hold a clip of the document before. */
  private void imagesChanged() {
    if (getItem() != null
        && bench.state().document().clip(getItem().name()).filter(getItem()::equals).isPresent()) {
      showThumbnail();
    } else {
      thumbnail.clear();
    }
  }

  /** An empty cell lets go of its pictures, which may be of a document that is closed. */
  private void showThumbnail() {
    if (getItem() == null) {
      thumbnail.clear();
    } else {
      thumbnail.show(getItem());
    }
  }

  private boolean isRenaming() {
    return getItem() != null && getItem().name().equals(renaming.get());
  }

  private void refresh() {
    Clip clip = getItem();
    pseudoClassStateChanged(CHOSEN, clip != null && selected.getValue().contains(clip.name()));
    if (clip == null) {
      return;
    }
    name.setText(clip.name());
    setAccessibleText(clip.name());
    showDetail(
        Words.count("frames", clip.frames().size())
            + " · "
            + Words.of("clips.fps", Words.number(clip.fps())));
    boolean starting = isRenaming() && !nameField.isVisible();
    Controls.showIf(!isRenaming(), name);
    Controls.showIf(isRenaming(), nameField);
    if (starting) {
      nameField.setText(clip.name());
      nameField.requestFocus();
      nameField.selectAll();
    }
  }

  private void showDetail(String text) {
    detail.setText(text);
    detail.pseudoClassStateChanged(Styles.STATE_DANGER, false);
  }

  private void keyPressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE || (event.getCode() == KeyCode.ENTER && confirm())) {
      renaming.set("");
      getListView().requestFocus();
    }
    if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
      event.consume();
    }
  }

  /** Whether the name was accepted. If not, the cell says why. */
  private boolean confirm() {
    String from = getItem().name();
    String to = nameField.getText().strip();
    if (to.isEmpty() || (!to.equals(from) && bench.state().document().clip(to).isPresent())) {
      detail.setText(Words.of(to.isEmpty() ? "clips.needsName" : "clips.nameTaken"));
      detail.pseudoClassStateChanged(Styles.STATE_DANGER, true);
      return false;
    }
    renaming.set("");
    bench
        .editor()
        .apply(Words.of("action.rename"), state -> ClipCommands.rename(state.snapshot(), from, to));
    return true;
  }
}
