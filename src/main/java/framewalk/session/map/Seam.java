package framewalk.session.map;

import framewalk.edit.ClipCuts;
import framewalk.edit.ClipListEdits;
import framewalk.edit.ClipName;
import framewalk.edit.DirectionVariants;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Rect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The line in front of a cell, with the clips that reach it from each side. One clip on both sides
 * can be cut there, and two can be joined.
 *
 * @param down whether it lies above the cell and not at its left
 */
public record Seam(
    ClipRuns runs,
    int cell,
    boolean down,
    Optional<ClipRuns.Run> ending,
    Optional<ClipRuns.Run> starting) {
  public boolean cuts() {
    return ending.equals(starting);
  }

  public boolean joins() {
    return !cuts()
        && ending.isPresent()
        && starting.isPresent()
        && ClipCuts.canJoin(ending.get().clip(), starting.get().clip());
  }

  private int step() {
    return down ? runs.face().cells().columns() : 1;
  }

  private int framesBefore() {
    List<Rect> areas = ending.orElseThrow().areas();
    return cuts() ? areas.indexOf(runs.areaOf(cell)) : areas.size();
  }

  /** This seam, and the same one in the other directions of its clip. */
  public List<Seam> inItsSet() {
    Stream<Seam> others =
        ending.stream()
            .flatMap(run -> runs.othersInSet(run).stream())
            .flatMap(
                other ->
                    cuts() && other.first().equals(ending.orElseThrow().first())
                        ? Stream.of(
                            new Seam(runs, cell, down, Optional.of(other), Optional.of(other)))
                        : runs.seamOf(other, framesBefore(), down).stream())
            .filter(other -> cuts() ? other.cuts() : other.joins() && other.wraps() == wraps());
    return Stream.concat(Stream.of(this), wraps() && joins() ? Stream.empty() : others).toList();
  }

  private boolean wraps() {
    return !down && cell % runs.face().cells().columns() == 0;
  }

  /** Whether a click would stop a clip from following its source. */
  public boolean unlinks() {
    return (cuts() || joins())
        && Stream.concat(ending.stream(), starting.stream())
            .anyMatch(run -> run.clip().source() != null);
  }

  /** The document after a cut or a join here, and with {@code wholeSet} in all directions. */
  public Document clicked(boolean wholeSet) {
    Document edited = runs.document();
    Clip first = ending.orElseThrow().clip();
    Clip second = starting.orElseThrow().clip();
    if (cuts()) {
      return runs.cut(first, framesBefore(), wholeSet);
    }
    Map<Clip, Clip> pairs = new LinkedHashMap<>();
    (wholeSet ? inItsSet() : List.of(this))
        .forEach(
            seam ->
                pairs.put(seam.ending.orElseThrow().clip(), seam.starting.orElseThrow().clip()));
    // Directions on other sheets have no seam here, and are found by their names.
    for (Clip other : wholeSet ? DirectionVariants.of(edited, first) : List.<Clip>of()) {
      DirectionVariants.of(edited, second).stream()
          .filter(
              next ->
                  runs.named(other.name()).isEmpty()
                      && ClipCuts.canJoin(other, next)
                      && !next.equals(other))
          .filter(next -> ClipName.of(next.name()).word().equals(ClipName.of(other.name()).word()))
          .forEach(next -> pairs.putIfAbsent(other, next));
    }
    for (Map.Entry<Clip, Clip> pair : pairs.entrySet()) {
      boolean untouched = edited.clips().containsAll(List.of(pair.getKey(), pair.getValue()));
      edited = untouched ? ClipCuts.join(edited, pair.getKey(), pair.getValue()) : edited;
    }
    return edited;
  }

  /**
   * The document with this seam moved to the front of another cell. Two clips that meet there share
   * out their frames. The end of one takes in new cells, or lets cells go.
   */
  public Document movedTo(int target) {
    int count = (target - cell) / step();
    if (joins()) {
      return ClipCuts.shift(
          runs.document(), ending.orElseThrow().clip(), starting.orElseThrow().clip(), count);
    }
    Clip changed =
        ending
            .map(run -> ClipCuts.withEnd(run.clip(), Math.max(0, -count), frames(cell, count)))
            .orElseGet(
                () ->
                    ClipCuts.withStart(
                        starting.orElseThrow().clip(),
                        Math.max(0, count),
                        frames(cell + count * step(), -count)));
    return ClipListEdits.replace(runs.document(), changed);
  }

  private List<Frame> frames(int from, int count) {
    SheetCells cells = runs.face().cells();
    return IntStream.range(0, count)
        .map(i -> from + i * step())
        .filter(index -> index >= 0 && index < cells.count())
        .mapToObj(index -> timed(runs.face().frameAt(cells.cell(index))))
        .toList();
  }

  /** A page of an animated file keeps the duration that it has in any clip. */
  private Frame timed(Frame added) {
    double fps = ending.or(() -> starting).orElseThrow().clip().fps();
    return runs.document().clips().stream()
        .filter(clip -> runs.face().paged())
        .flatMap(
            clip ->
                clip.frames().stream()
                    .filter(frame -> frame.sheet() == added.sheet() && frame.page() == added.page())
                    .map(frame -> added.withHold(frame.hold() * fps / clip.fps())))
        .findFirst()
        .orElse(added);
  }
}
