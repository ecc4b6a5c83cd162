package framewalk.edit;

import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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
    Scaling scaling = new Scaling(old, grid);
    return document
        .withSheet(sheet, changed -> changed.withGrid(grid))
        .withEachClip(clip -> scaling.of(clip, sheet));
  }

  private static Frame moved(Frame frame, int sheet, Grid from, Grid to) {
    Rect area = frame.area();
    if (frame.sheet() != sheet || !from.isCell(area)) {
      return frame;
    }
    return frame.withArea(to.cell(from.columnAt(area.x()), from.rowAt(area.y())));
  }

  /** Carries what is measured in pixels from one grid to the same layout drawn at another size. */
  private record Scaling(Grid from, Grid to) {
    /** Frames of other sheets stay as they are shown. */
    Clip of(Clip clip, int sheet) {
      if (from.equals(to) || clip.frames().stream().noneMatch(frame -> frame.sheet() == sheet)) {
        return clip;
      }
      return clip.withHotspot(of(clip.hotspot()))
          .withVelocity(Optional.ofNullable(clip.velocity()).map(this::of).orElse(null))
          .withBoxes(of(clip.boxes()))
          .withEachFrame(
              frame ->
                  frame.sheet() == sheet
                      ? of(frame)
                      : frame.withHotspot(clip.hotspotOf(frame)).withBoxes(clip.boxesOf(frame)));
    }

    private Frame of(Frame frame) {
      return frame
          .withArea(onSheet(frame.area()))
          .withTrim(Optional.ofNullable(frame.trim()).map(this::of).orElse(null))
          .withHotspot(Optional.ofNullable(frame.hotspot()).map(this::of).orElse(null))
          .withBoxes(of(frame.boxes()))
          .withPoints(
              frame.points().stream()
                  .map(named -> named.withPosition(of(named.position())))
                  .toList());
    }

    /** A point on a whole pixel stays on one. */
    private Point of(Point point) {
      Point scaled = new Point(across(point.x()), down(point.y()));
      return point.equals(point.rounded()) ? scaled.rounded() : scaled;
    }

    private List<Box> of(List<Box> boxes) {
      return boxes.stream()
          .map(
              box ->
                  box.withBounds(
                      across(box.x()), down(box.y()), across(box.width()), down(box.height())))
          .toList();
    }

    private Rect of(Rect rect) {
      return new Rect(
          (int) Math.round(across(rect.x())),
          (int) Math.round(down(rect.y())),
          (int) Math.round(across(rect.width())),
          (int) Math.round(down(rect.height())));
    }

    /**
     * Measured from the cell that the area starts in, since the gaps need not grow with the cells.
     */
    private Rect onSheet(Rect area) {
      if (area.isEmpty()) {
        return area;
      }
      int column = Math.max(0, from.columnAt(area.x()));
      int row = Math.max(0, from.rowAt(area.y()));
      Rect was = from.cell(column, row);
      Rect is = to.cell(column, row);
      return of(area.moved(-was.x(), -was.y())).moved(is.x(), is.y());
    }

    private double across(double length) {
      return length * to.width() / from.width();
    }

    private double down(double length) {
      return length * to.height() / from.height();
    }
  }
}
