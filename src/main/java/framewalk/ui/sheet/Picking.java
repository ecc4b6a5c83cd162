package framewalk.ui.sheet;

import static java.util.Objects.requireNonNull;

import framewalk.edit.IndexRanges;
import framewalk.edit.SheetCells;
import framewalk.model.Frame;
import framewalk.session.EditorState;
import framewalk.slicing.CutSheet;
import framewalk.ui.kit.Workbench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The cells that the user has picked on the sheet, in the order that they will play. */
final class Picking {
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Integer> cells = List.of();
  private int anchor;
  private @Nullable SheetCells grid;
  private int sheet;
  private EditorState.@Nullable Origin origin;

  /** Lets go of the cells when their numbers would come to mean other art. */
  Picking(Workbench bench) {
    bench.observe(
        state -> {
          SheetCells now = state.cutSheet().map(CutSheet::cells).orElse(null);
          if (!Objects.equals(now, grid)
              || state.snapshot().sheet() != sheet
              || state.origin() != origin) {
            grid = now;
            sheet = state.snapshot().sheet();
            origin = state.origin();
            clear();
          }
        });
  }

  void addListener(Runnable listener) {
    listeners.add(listener);
  }

  List<Integer> cells() {
    return cells;
  }

  boolean isEmpty() {
    return cells.isEmpty();
  }

  List<Frame> frames() {
    SheetCells on = grid;
    return on == null
        ? List.of()
        : cells.stream().map(cell -> Frame.of(on.cell(cell)).withSheet(sheet)).toList();
  }

  void clear() {
    anchor = 0;
    set(List.of());
  }

  void set(List<Integer> picked) {
    cells = picked.stream().distinct().toList();
    listeners.forEach(Runnable::run);
  }

  /** Starts picking at a cell, and returns what to call with each cell that the drag reaches. */
  IntConsumer begin(int cell, MouseEvent keys) {
    List<Integer> kept = keys.isShortcutDown() ? cells : List.of();
    boolean extending = keys.isShiftDown() && !cells.isEmpty();
    boolean removing = !extending && kept.contains(cell);
    int from = extending ? anchor : cell;
    anchor = from;
    IntConsumer reach =
        to -> {
          List<Integer> swept = extending ? IndexRanges.between(from, to) : block(from, to);
          Set<Integer> taken = new HashSet<>(swept);
          set(
              removing
                  ? kept.stream().filter(each -> !taken.contains(each)).toList()
                  : Stream.concat(kept.stream(), swept.stream()).toList());
        };
    reach.accept(cell);
    return reach;
  }

  /** The rectangle with these cells at its corners, in reading order. */
  private List<Integer> block(int one, int other) {
    int columns = requireNonNull(grid).columns();
    int left = Math.min(one % columns, other % columns);
    int right = Math.max(one % columns, other % columns);
    return IntStream.rangeClosed(Math.min(one, other) / columns, Math.max(one, other) / columns)
        .flatMap(row -> IntStream.rangeClosed(row * columns + left, row * columns + right))
        .boxed()
        .toList();
  }
}
