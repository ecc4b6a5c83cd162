package framewalk.edit;

import framewalk.model.Box;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Changing a sheet's grid. */
public final class GridEdits {
  private GridEdits() {}

  /**
   * Moves the frames that lay exactly on a cell to the same column and row, and leaves the others.
   * Frames that end up off the sheet are kept, so that going back to the old size loses nothing.
   */
  public static Document withGrid(Document document, int sheet, Grid grid) {
    Grid old = document.sheets().get(sheet).grid();
    Document result = document.withSheet(sheet, changed -> changed.withGrid(grid));
    if (old == null) {
      return result;
    }
    return result.withEachClip(
        clip ->
            Hotspots.followPresets(
                clip, clip.withEachFrame(frame -> moved(frame, sheet, old, grid))));
  }

  /** For the same layout drawn at another size: hotspots, boxes and speeds grow with the cells. */
  public static Document scaled(Document document, int sheet, Grid grid) {
    Grid old = Objects.requireNonNullElse(document.sheets().get(sheet).grid(), grid);
    double across = (double) grid.width() / old.width();
    double down = (double) grid.height() / old.height();
    UnaryOperator<Point> point = at -> new Point(at.x() * across, at.y() * down).rounded();
    UnaryOperator<List<Box>> boxes =
        list ->
            list.stream()
                .map(
                    box ->
                        box.withBounds(
                            box.x() * across,
                            box.y() * down,
                            box.width() * across,
                            box.height() * down))
                .toList();
    Document result = document.withSheet(sheet, changed -> changed.withGrid(grid));
    return result.withEachClip(
        clip -> {
          if (old.equals(grid)
              || clip.frames().stream().noneMatch(frame -> frame.sheet() == sheet)) {
            return clip;
          }
          return clip.withHotspot(point.apply(clip.hotspot()))
              .withVelocity(Optional.ofNullable(clip.velocity()).map(point).orElse(null))
              .withBoxes(boxes.apply(clip.boxes()))
              .withEachFrame(
                  frame ->
                      moved(frame, sheet, old, grid)
                          .withHotspot(Optional.ofNullable(frame.hotspot()).map(point).orElse(null))
                          .withBoxes(boxes.apply(frame.boxes()))
                          .withPoints(
                              frame.points().stream()
                                  .map(named -> named.withPosition(point.apply(named.position())))
                                  .toList()));
        });
  }

  private static Frame moved(Frame frame, int sheet, Grid from, Grid to) {
    Rect area = frame.area();
    if (frame.sheet() != sheet || !from.isCell(area)) {
      return frame;
    }
    return frame.withArea(to.cell(from.columnAt(area.x()), from.rowAt(area.y())));
  }
}
