package framewalk.ui.inspector;

import framewalk.clipfile.Cleanup;
import framewalk.edit.CleanupEdits;
import framewalk.model.HexColor;
import framewalk.model.Sheet;
import framewalk.model.SheetBackground;
import framewalk.session.commands.SheetCommands;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.ui.action.Action;
import framewalk.ui.control.Controls;
import framewalk.ui.control.NumberField;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.material2.Material2AL;

/**
 * The colour key, and what an imperfect sheet needs beside it. Each row shows only if it applies.
 */
final class BackgroundRows {
  private final Section section;
  private final Editor editor;

  private BackgroundRows(Section section, Editor editor) {
    this.section = section;
    this.editor = editor;
  }

  static void addTo(Section section, Editor editor, Action pick) {
    BackgroundRows rows = new BackgroundRows(section, editor);
    rows.addKey(pick);
    rows.addTolerance();
    rows.addEnclosed();
    rows.addText();
  }

  private void addKey(Action pick) {
    Rectangle swatch = new Rectangle(14, 14);
    swatch.getStyleClass().add("key-swatch");
    Label key = Controls.label("");
    key.setId("color-key");
    Button clear =
        Controls.tool(
            "clear-key",
            Material2AL.CLOSE,
            () -> edit("edit.key", sheet -> CleanupEdits.withColor(sheet, null)));
    section.row("key", key, Controls.spring(), pick.iconButton(), clear);
    editor.observe(
        state -> {
          Optional<Integer> color =
              state.shownSheet().flatMap(CleanupEdits::colorOf).map(rgb -> 0xff000000 | rgb);
          boolean squares = backgroundIn(state).map(SheetBackground::checkerboard).isPresent();
          key.setText(
              squares
                  ? Messages.of("label.checkerboard")
                  : color.map(HexColor::format).orElse(Messages.of("label.noKey")));
          color.map(ThemeColors::colorOf).ifPresent(swatch::setFill);
          key.setGraphic(color.isPresent() && !squares ? swatch : null);
          clear.setDisable(color.isEmpty());
        });
  }

  private void addTolerance() {
    NumberField field =
        section
            .field("tolerance", "±")
            .onWhole(
                levels ->
                    edit(
                        "edit.tolerance",
                        sheet ->
                            CleanupEdits.withBackground(sheet, old -> old.withTolerance(levels))))
            .onEmptied(() -> edit("edit.tolerance", CleanupEdits::exact));
    // The word is too long for the column of labels.
    Node row = section.row("", Controls.whole(Messages.of("label.tolerance")), field);
    editor.observe(
        state -> {
          Optional<SheetBackground> background = backgroundIn(state);
          background.ifPresentOrElse(
              found -> field.show(found.tolerance()),
              () -> field.showPrompt(Messages.of("field.exact"), 0));
          Controls.showIf(background.isPresent() || hasKeyedBackground(state), row);
        });
  }

  /** A key may also take one colour out of art that is on transparency. */
  private static boolean hasKeyedBackground(EditorState state) {
    return state
        .shownSheet()
        .filter(sheet -> sheet.colorKey() != null)
        .flatMap(state.images()::original)
        .filter(image -> image.get(0, 0) >>> 24 != 0)
        .isPresent();
  }

  private void addEnclosed() {
    CheckBox enclosed = Controls.checkBox("enclosed");
    enclosed.setOnAction(
        event ->
            edit(
                "edit.enclosed",
                sheet ->
                    CleanupEdits.withBackground(sheet, old -> old.withEnclosed(!old.enclosed()))));
    Node row = section.row("", enclosed);
    editor.observe(
        state -> {
          enclosed.setSelected(backgroundIn(state).filter(SheetBackground::enclosed).isPresent());
          Controls.showIf(backgroundIn(state).isPresent(), row);
        });
  }

  private void addText() {
    Label count = Controls.label("");
    count.setId("hidden-text");
    Button show =
        Controls.tool(
            "show-text",
            Material2AL.CLOSE,
            () ->
                editor.apply(
                    Messages.of("edit.showText"),
                    state ->
                        SheetCommands.withSheet(
                            state.snapshot(), CleanupEdits::withNothingErased)));
    Node row = section.row("hiddenText", count, Controls.spring(), show);
    editor.observe(
        state -> {
          int areas = state.sheet().map(sheet -> Cleanup.of(sheet).erased().size()).orElse(0);
          count.setText(Messages.count("hiddenAreas", areas));
          Controls.showIf(areas > 0, row);
        });
  }

  private static Optional<SheetBackground> backgroundIn(EditorState state) {
    return state.shownSheet().flatMap(CleanupEdits::backgroundOf);
  }

  private void edit(String label, UnaryOperator<Sheet> change) {
    editor.apply(Messages.of(label), state -> SheetCommands.withBackground(state, change));
  }
}
