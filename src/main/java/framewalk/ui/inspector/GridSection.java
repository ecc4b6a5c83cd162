package framewalk.ui.inspector;

import framewalk.edit.SheetCells;
import framewalk.model.Grid;
import framewalk.model.Sheet;
import framewalk.session.commands.Recut;
import framewalk.session.commands.SheetCommands;
import framewalk.session.editor.Editor;
import framewalk.slicing.Division;
import framewalk.slicing.clips.CutSheet;
import framewalk.ui.action.Action;
import framewalk.ui.control.FieldProblem;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.NumberField;
import framewalk.ui.theme.Messages;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** The sheet's grid: frame size or number of cells, margin and spacing. */
final class GridSection {
  private final Editor editor;
  private final Section section;

  private GridSection(Editor editor) {
    this.editor = editor;
    section = Section.open(editor, "grid");
    section.enableWhen(state -> state.cutSheet().isPresent());
    section.row(
        "size",
        gridField(
            "frame-width",
            "W",
            Grid::width,
            (grid, width) -> grid.withCellSize(width, grid.height())),
        gridField(
            "frame-height",
            "H",
            Grid::height,
            (grid, height) -> grid.withCellSize(grid.width(), height)));
    section.row("cells", columns(), rows());
    section.row(
        "margin",
        gridField("margin-x", "X", Grid::marginX, (grid, x) -> grid.withMargin(x, grid.marginY())),
        gridField("margin-y", "Y", Grid::marginY, (grid, y) -> grid.withMargin(grid.marginX(), y)));
    section.row(
        "spacing",
        gridField(
            "spacing-x", "X", Grid::spacingX, (grid, x) -> grid.withSpacing(x, grid.spacingY())),
        gridField(
            "spacing-y", "Y", Grid::spacingY, (grid, y) -> grid.withSpacing(grid.spacingX(), y)));
  }

  static Section of(Editor editor, Action layout) {
    Section section = new GridSection(editor).section;
    section.addToHeader(layout.linkButton(Messages.of("label.layout")));
    return section;
  }

  private NumberField gridField(
      String id, String prefix, ToIntFunction<Grid> value, BiFunction<Grid, Integer, Grid> change) {
    return showing(id, prefix, cells -> value.applyAsInt(cells.grid()))
        .onWhole(entered -> setGrid(change.apply(cells().grid(), entered)));
  }

  private NumberField columns() {
    NumberField field = showing("columns", "↔", SheetCells::columns);
    return field.onWhole(
        count ->
            divide(
                field,
                Division.across(cells().sheet(), count, cells().grid()),
                width -> cells().grid().withCellSize(width, cells().grid().height())));
  }

  private NumberField rows() {
    NumberField field = showing("rows", "↕", SheetCells::rows);
    return field.onWhole(
        count ->
            divide(
                field,
                Division.down(cells().sheet(), count, cells().grid()),
                height -> cells().grid().withCellSize(cells().grid().width(), height)));
  }

  /** Never rounds in silence: a size that is one pixel off makes the whole sheet drift. */
  private void divide(NumberField field, Division division, IntFunction<Grid> withSize) {
    NoticeAction nearest =
        new NoticeAction(
            Messages.of("field.useSize", division.nearest()),
            () -> {
              setGrid(withSize.apply(division.nearest()));
              FieldProblem.clear(field);
            });
    division
        .exact()
        .ifPresentOrElse(
            size -> setGrid(withSize.apply(size)),
            () -> FieldProblem.report(field, division.complaint(), nearest));
  }

  private NumberField showing(String id, String prefix, ToIntFunction<SheetCells> value) {
    NumberField field = section.field(id, prefix);
    editor.observe(
        state -> {
          Optional<Integer> number = state.cutSheet().map(CutSheet::cells).map(value::applyAsInt);
          if (state.sheet().map(Sheet::grid).isPresent()) {
            field.showCommon(number.stream().toList());
          } else {
            field.showPrompt(Messages.of("field.none"), number.orElse(0));
          }
        });
    return field;
  }

  private SheetCells cells() {
    return editor.state().cutSheet().orElseThrow().cells();
  }

  private void setGrid(Grid grid) {
    Recut.apply(editor, Messages.of("edit.grid"), state -> SheetCommands.withGrid(state, grid));
  }
}
