package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.slicing.grid.Ranking.Choice;
import framewalk.slicing.grid.art.Axis;
import framewalk.slicing.grid.art.SheetArt;
import framewalk.task.Cancellation;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One sheet, measured once, whose grids can then be ranked with different hints. */
final class Detection {
  private static final double SURE = 0.975;
  private static final int ALTERNATIVES = 5;

  private final Size size;
  private final String fileName;
  private final OptionalInt colorKey;

  /** Absent when the sheet is blank. */
  private final @Nullable Candidates candidates;

  Detection(Pixels pixels, String fileName) {
    this(pixels, fileName, List.of());
  }

  Detection(Pixels pixels, String fileName, List<Rect> erased) {
    Cancellation.stopIfInterrupted();
    SheetArt art = new SheetArt(pixels, erased);
    this.size = pixels.size();
    this.fileName = fileName;
    this.colorKey = art.colorKey();
    this.candidates = art.used(Axis.X).isEmpty() ? null : new Candidates(art);
  }

  @Nullable Candidates candidates() {
    return candidates;
  }

  /** The grids, likeliest first, given the likeliest grid of each other strip of the character. */
  List<Choice> rank(Weights weights, List<Choice> siblings) {
    if (candidates == null) {
      return List.of(new Choice(wholeImage(), 0));
    }
    return Ranking.of(
        candidates.pairings(hints(Axis.X, siblings), hints(Axis.Y, siblings), weights),
        candidates.noGrid(),
        weights);
  }

  GridGuess guess(List<Choice> choices) {
    List<Grid> grids = choices.stream().map(c -> widenIfSingle(c.grid())).distinct().toList();
    Grid grid = grids.get(0);
    return new GridGuess(
        grid,
        grid.columns(size),
        rowsAboveCaption(grid),
        choices.get(0).chance() >= SURE,
        grids.stream().skip(1).limit(ALTERNATIVES).toList(),
        colorKey,
        candidates != null && candidates.profile(Axis.Y).hadText);
  }

  private Hints hints(Axis axis, List<Choice> siblings) {
    Hints hints = Hints.fromName(fileName, size, axis);
    for (Choice sibling : siblings) {
      hints = hints.withSibling(AxisDivision.of(sibling.grid(), axis).size(), sibling.chance());
    }
    return hints;
  }

  /** A sprite by itself keeps its whole canvas. */
  private Grid widenIfSingle(Grid grid) {
    for (Axis axis : Axis.values()) {
      if (candidates != null) {
        Profile profile = candidates.profile(axis);
        AxisDivision division = AxisDivision.of(grid, axis);
        boolean bare = profile.limit == profile.length && profile.drawnLines.isEmpty();
        if (!bare || profile.firstCell(division) != profile.lastCell(division)) {
          return grid;
        }
      }
    }
    return wholeImage();
  }

  private int rowsAboveCaption(Grid grid) {
    if (candidates != null && candidates.profile(Axis.Y).limit < size.height()) {
      Profile down = candidates.profile(Axis.Y);
      AxisDivision rows = AxisDivision.of(grid, Axis.Y);
      return Math.max(rows.count(down.limit), down.lastCell(rows) + 1);
    }
    if (candidates != null && candidates.profile(Axis.Y).beforeText < size.height()) {
      return candidates.profile(Axis.Y).lastCell(AxisDivision.of(grid, Axis.Y)) + 1;
    }
    return grid.rows(size);
  }

  private Grid wholeImage() {
    return Grid.of(Math.max(1, size.width()), Math.max(1, size.height()));
  }
}
