package framewalk.ui.sheet;

import framewalk.edit.HotspotPreset;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.ui.canvas.Pen;
import framewalk.ui.theme.Ink;
import framewalk.ui.theme.ThemeColors;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.paint.Color;

/** Draws over the sheet: its grid, what the grid leaves out, the clip's frames and picked cells. */
final class SheetGuides {
  /** Lines any closer would hide the art. */
  private static final double SMALLEST_RULED_CELL = 5;

  private static final double SMALLEST_NUMBERED_CELL = 20;

  private final ThemeColors palette;
  private final Pen pen;
  private final SheetPlacement placement;

  SheetGuides(ThemeColors palette, Pen pen, SheetPlacement placement) {
    this.palette = palette;
    this.pen = pen;
    this.placement = placement;
  }

  void grid(SheetCells cells) {
    Grid grid = cells.grid();
    cells
        .leftovers()
        .forEach(
            strip -> placement.onScreen(strip).forEach(area -> pen.fill(area, wash(Ink.WARNING))));
    if (cells.count() == 0
        || Math.min(grid.width(), grid.height()) * placement.camera().zoom()
            < SMALLEST_RULED_CELL) {
      return;
    }
    Rect ruled = cells.cell(0).union(cells.cell(cells.count() - 1));
    for (Wrapping.Band band : placement.bands()) {
      Rect visible = placement.visiblePart(band, pen.view()).intersection(ruled);
      if (visible.isEmpty()) {
        continue;
      }
      Set<Rect> lines = new HashSet<>();
      for (int column = grid.columnAt(visible.x());
          column <= grid.columnAt(visible.right() - 1);
          column++) {
        Rect cell = grid.cell(column, 0);
        Rect strip = placed(band, new Rect(cell.x(), visible.y(), cell.width(), visible.height()));
        lines.add(new Rect(strip.x(), strip.y(), 1, strip.height()));
        lines.add(new Rect(strip.right(), strip.y(), 1, strip.height()));
      }
      for (int row = grid.rowAt(visible.y()); row <= grid.rowAt(visible.bottom() - 1); row++) {
        Rect cell = grid.cell(0, row);
        Rect strip = placed(band, new Rect(visible.x(), cell.y(), visible.width(), cell.height()));
        lines.add(new Rect(strip.x(), strip.y(), strip.width(), 1));
        lines.add(new Rect(strip.x(), strip.bottom(), strip.width(), 1));
      }
      lines.forEach(line -> pen.fill(line, palette.color(Ink.GRID)));
    }
  }

  private Rect placed(Wrapping.Band band, Rect area) {
    return placement.camera().toScreen(area.moved(band.dx(), band.dy()));
  }

  /** Outlines a clip's frames on this sheet and numbers them from 1. */
  void frames(Clip clip, Function<Frame, Optional<Rect>> areaOf) {
    Map<Rect, String> numbers = new LinkedHashMap<>();
    for (int i = 0; i < clip.frames().size(); i++) {
      String number = String.valueOf(i + 1);
      areaOf
          .apply(clip.frames().get(i))
          .ifPresent(
              area ->
                  numbers.merge(
                      area, number, (some, next) -> some.length() < 6 ? some + "," + next : some));
    }
    numbers.forEach(
        (area, text) -> mark(area, text, palette.color(Ink.ACCENT), palette.color(Ink.ON_ACCENT)));
  }

  /** Every cell's number, to type into the timeline. */
  void numbers(List<Rect> areas) {
    for (int i = 0; i < areas.size(); i++) {
      mark(areas.get(i), String.valueOf(i + 1), palette.color(Ink.TEXT), palette.color(Ink.STAGE));
    }
  }

  void rectangles(List<Rect> areas) {
    areas.forEach(
        area ->
            placement.onScreen(area).forEach(piece -> pen.outline(piece, palette.color(Ink.GRID))));
  }

  void picked(List<Rect> areas) {
    for (int i = 0; i < areas.size(); i++) {
      Rect area = areas.get(i);
      placement.onScreen(area).forEach(piece -> pen.fill(piece, wash(Ink.PICKED)));
      mark(area, String.valueOf(i + 1), palette.color(Ink.PICKED), palette.color(Ink.OUTLINE));
    }
  }

  /** Shows that a rectangle's edges can be dragged. */
  void handles(Rect area) {
    int side = pen.pixels(5);
    for (Rect piece : placement.onScreen(area)) {
      for (HotspotPreset place : EnumSet.complementOf(EnumSet.of(HotspotPreset.CENTRE))) {
        Point at = place.in(piece.size());
        pen.fill(
            new Rect(
                piece.x() + (int) at.x() - side / 2,
                piece.y() + (int) at.y() - side / 2,
                side,
                side),
            palette.color(Ink.PICKED));
      }
    }
  }

  private void mark(Rect area, String text, Color color, Color letters) {
    for (Rect piece : placement.onScreen(area)) {
      if (!piece.intersection(pen.view()).isEmpty() && piece.width() >= SMALLEST_RULED_CELL) {
        pen.outline(new Rect(piece.x(), piece.y(), piece.width() + 1, piece.height() + 1), color);
        if (Math.min(piece.width(), piece.height()) >= pen.pixels(SMALLEST_NUMBERED_CELL)) {
          pen.badge(piece.x(), piece.y(), text, color, letters);
        }
      }
    }
  }

  private Color wash(Ink ink) {
    return palette.color(ink).deriveColor(0, 1, 1, 0.22);
  }
}
