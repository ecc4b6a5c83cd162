package framewalk.ui.sheet;

import framewalk.edit.AreaEdits;
import framewalk.edit.IndexRanges;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.map.SheetFace;
import framewalk.slicing.loose.ReadingOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;

/**
 * The cells or rectangles that the user has picked on the sheet, in the order that they will play.
 */
final class Picking {
  private final Editor editor;
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Rect> areas = List.of();
  private int anchor;
  private EditorState seen;

  /** Lets go of what is picked when it is no longer on the sheet that shows. */
  Picking(Editor editor) {
    this.editor = editor;
    seen = editor.state();
    editor.observe(
        state -> {
          boolean sameCells =
              state.isOnSameSheetAs(seen)
                  && state.sheet().map(Sheet::grid).equals(seen.sheet().map(Sheet::grid))
                  && SheetFace.of(state)
                      .map(SheetFace::cells)
                      .equals(SheetFace.of(seen).map(SheetFace::cells));
          seen = state;
          if (!sameCells) {
            clear();
          } else if (isLoose() && !areas.isEmpty()) {
            set(areas.stream().filter(new HashSet<>(looseAreas())::contains).toList());
          }
        });
  }

  void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** Whether the sheet has no grid, so that its frames' own rectangles are what can be picked. */
  boolean isLoose() {
    return editor.state().sheet().filter(sheet -> sheet.grid() == null).isPresent()
        && face().filter(SheetFace::paged).isEmpty();
  }

  Optional<SheetFace> face() {
    return SheetFace.of(editor.state());
  }

  List<Rect> looseAreas() {
    return ReadingOrder.of(
        AreaEdits.areasOn(editor.state().document(), editor.state().snapshot().sheet()));
  }

  List<Rect> areas() {
    return areas;
  }

  boolean isEmpty() {
    return areas.isEmpty();
  }

  /** A loose rectangle brings along its hotspot, and how it is stored. */
  List<Frame> frames() {
    int sheet = editor.state().snapshot().sheet();
    Map<Rect, Frame> known = new HashMap<>();
    for (Clip clip :
        isLoose() && !isEmpty() ? editor.state().document().clips() : List.<Clip>of()) {
      clip.frames().stream()
          .filter(frame -> frame.sheet() == sheet)
          .forEach(
              frame ->
                  known.putIfAbsent(
                      frame.area(),
                      Frame.of(frame.area())
                          .withTrim(frame.trim())
                          .withRotation(frame.rotation())
                          .withHotspot(clip.hotspotOf(frame))));
    }
    return face().stream()
        .flatMap(
            face ->
                areas.stream()
                    .map(area -> known.getOrDefault(area, face.frameAt(area)).withSheet(sheet)))
        .toList();
  }

  void clear() {
    anchor = 0;
    set(List.of());
  }

  void set(List<Rect> picked) {
    areas = picked.stream().distinct().toList();
    listeners.forEach(Runnable::run);
  }

  /**
   * Starts picking, and returns what to call with each index that the drag reaches.
   *
   * @param areaAt the areas that can be picked, in reading order
   * @param columns how many of them make a row
   */
  IntConsumer begin(int index, MouseEvent keys, IntFunction<Rect> areaAt, int columns) {
    List<Rect> kept = keys.isShortcutDown() ? areas : List.of();
    boolean extending = keys.isShiftDown() && !areas.isEmpty();
    boolean removing = !extending && kept.contains(areaAt.apply(index));
    int from = extending ? anchor : index;
    anchor = from;
    IntConsumer reach =
        to -> {
          List<Rect> swept =
              (extending ? IndexRanges.between(from, to) : block(from, to, columns))
                  .stream().map(areaAt::apply).toList();
          Set<Rect> taken = new HashSet<>(swept);
          set(
              removing
                  ? kept.stream().filter(each -> !taken.contains(each)).toList()
                  : Stream.concat(kept.stream(), swept.stream()).toList());
        };
    reach.accept(index);
    return reach;
  }

  /** The rectangle with these cells at its corners, in reading order. */
  private static List<Integer> block(int one, int other, int columns) {
    int left = Math.min(one % columns, other % columns);
    int right = Math.max(one % columns, other % columns);
    return IntStream.rangeClosed(Math.min(one, other) / columns, Math.max(one, other) / columns)
        .flatMap(row -> IntStream.rangeClosed(row * columns + left, row * columns + right))
        .boxed()
        .toList();
  }
}
