package framewalk.session.commands;

import static java.util.Objects.requireNonNull;

import framewalk.edit.IndexRanges;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.session.editor.EditorState;
import framewalk.slicing.loose.ReadingOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * The current clip as a list of numbers, from 1: of its sheet's cells in reading order, or where
 * there is no grid or it has several pages, of the different pictures that its sheets hold.
 */
public final class CellNumbers {
  private final Clip clip;
  private final int count;
  private final IntFunction<Frame> pictureAt;
  private final ToIntFunction<Frame> indexOf;

  private CellNumbers(
      Clip clip, int count, IntFunction<Frame> pictureAt, ToIntFunction<Frame> indexOf) {
    this.clip = clip;
    this.count = count;
    this.pictureAt = pictureAt;
    this.indexOf = indexOf;
  }

  /** Empty if there is no clip, or its sheet cannot be read. */
  public static Optional<CellNumbers> of(EditorState state) {
    return state
        .current()
        .flatMap(
            clip ->
                state
                    .cellsOf(clip)
                    .map(
                        cells -> {
                          Set<Integer> sheets =
                              clip.frames().stream().map(Frame::sheet).collect(Collectors.toSet());
                          int sheet = sheets.stream().findFirst().orElse(state.snapshot().sheet());
                          boolean gridded =
                              sheets.size() <= 1
                                  && clip.frames().stream().allMatch(frame -> frame.page() == 0)
                                  && state.document().sheets().get(sheet).grid() != null;
                          return gridded
                              ? onGrid(clip, sheet, cells)
                              : loose(
                                  clip,
                                  state.document(),
                                  sheets.isEmpty() ? Set.of(sheet) : sheets);
                        }));
  }

  private static CellNumbers onGrid(Clip clip, int sheet, SheetCells cells) {
    Grid grid = cells.grid();
    return new CellNumbers(
        clip,
        cells.count(),
        index -> Frame.of(cells.cell(index)).withSheet(sheet),
        frame -> {
          Rect area = frame.area();
          boolean onCell = grid.isCell(area) && Rect.of(cells.sheet()).contains(area);
          return onCell ? cells.indexOf(area) : -1;
        });
  }

  private static CellNumbers loose(Clip clip, Document document, Set<Integer> sheets) {
    Map<Frame, Frame> known = new HashMap<>();
    document
        .clips()
        .forEach(
            each ->
                each.frames().stream()
                    .filter(frame -> sheets.contains(frame.sheet()))
                    .forEach(
                        frame -> known.putIfAbsent(pictureOf(frame), borrowed(frame, each, clip))));
    Map<Frame, List<Rect>> pages =
        new TreeMap<>(Comparator.comparingInt(Frame::sheet).thenComparingInt(Frame::page));
    known
        .keySet()
        .forEach(
            picture ->
                pages.computeIfAbsent(picture, page -> new ArrayList<>()).add(picture.area()));
    List<Frame> pictures = new ArrayList<>();
    pages.forEach(
        (page, areas) -> ReadingOrder.of(areas).forEach(area -> pictures.add(page.withArea(area))));
    Map<Frame, Integer> indexes = new HashMap<>();
    pictures.forEach(picture -> indexes.put(picture, indexes.size()));
    return new CellNumbers(
        clip,
        pictures.size(),
        index -> requireNonNull(known.get(pictures.get(index))),
        frame -> indexes.getOrDefault(pictureOf(frame), -1));
  }

  private static Frame pictureOf(Frame frame) {
    return Frame.of(frame.area()).withSheet(frame.sheet()).withPage(frame.page());
  }

  /** What it takes to show a frame in another clip, without the timing and gameplay of its own. */
  private static Frame borrowed(Frame frame, Clip from, Clip to) {
    Point hotspot = from.hotspotOf(frame);
    return pictureOf(frame)
        .withTrim(frame.trim())
        .withRotation(frame.rotation())
        .withHotspot(hotspot.equals(to.hotspot()) ? null : hotspot);
  }

  /** Such as {@code 1-4, 3, 2}. Empty if a frame is none of the cells. */
  public Optional<String> text() {
    List<Integer> numbers =
        clip.frames().stream().map(frame -> indexOf.applyAsInt(frame) + 1).toList();
    return numbers.contains(0) ? Optional.empty() : Optional.of(IndexRanges.format(numbers));
  }

  /** The clip with these cells. A cell that it had already keeps its hold, events and boxes. */
  public Clip parse(String text) {
    Map<Integer, Deque<Frame>> had = new HashMap<>();
    clip.frames()
        .forEach(
            frame ->
                had.computeIfAbsent(indexOf.applyAsInt(frame), index -> new ArrayDeque<>())
                    .add(frame));
    List<Frame> frames = new ArrayList<>();
    for (int number : IndexRanges.parse(text, 1, count)) {
      Deque<Frame> old = had.get(number - 1);
      frames.add(
          old == null
              ? pictureAt.apply(number - 1)
              : old.size() > 1 ? old.remove() : old.element());
    }
    return clip.withFrames(frames);
  }
}
