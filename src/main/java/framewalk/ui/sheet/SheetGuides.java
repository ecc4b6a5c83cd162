package framewalk.ui.sheet;

import framewalk.analysis.Picture;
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
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Draws over the sheet: its grid, what the grid leaves out, numbers and picked cells. */
final class SheetGuides {
  /** Lines any closer would hide the art. */
  private static final double SMALLEST_RULED_CELL = 5;

  private static final double SMALLEST_NUMBERED_CELL = 14;

  private final ThemeColors palette;
  private final Pen pen;
  private final SheetPlacement placement;

  private final Picture picture;
  private final List<Rect> taken = new ArrayList<>();

  SheetGuides(ThemeColors palette, Pen pen, SheetPlacement placement, Picture picture) {
    this.picture = picture;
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
    for (Wrapping.Band band : placement.visibleStrips(pen.view())) {
      Rect visible = band.source().intersection(ruled);
      if (visible.isEmpty()) {
        continue;
      }
      Set<Rect> lines = new HashSet<>();
      for (int column = grid.columnAt(visible.x());
          column <= grid.columnAt(visible.right() - 1);
          column++) {
        Rect cell = grid.cell(column, 0);
        Rect strip =
            placement.onScreen(
                band, new Rect(cell.x(), visible.y(), cell.width(), visible.height()));
        lines.add(new Rect(strip.x(), strip.y(), 1, strip.height()));
        lines.add(new Rect(strip.right(), strip.y(), 1, strip.height()));
      }
      for (int row = grid.rowAt(visible.y()); row <= grid.rowAt(visible.bottom() - 1); row++) {
        Rect cell = grid.cell(0, row);
        Rect strip =
            placement.onScreen(
                band, new Rect(visible.x(), cell.y(), visible.width(), cell.height()));
        lines.add(new Rect(strip.x(), strip.y(), strip.width(), 1));
        lines.add(new Rect(strip.x(), strip.bottom(), strip.width(), 1));
      }
      lines.forEach(line -> pen.fill(line, palette.color(Ink.GRID)));
    }
  }

  /** Numbers a clip's frames on this sheet from 1. */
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
    numbers.forEach((area, text) -> number(area, text, Color.TRANSPARENT, palette.color(Ink.TEXT)));
  }

  /** Every cell's number, to type into the timeline. */
  void numbers(List<Rect> areas) {
    for (int i = 0; i < areas.size(); i++) {
      number(areas.get(i), String.valueOf(i + 1), Color.TRANSPARENT, palette.color(Ink.TEXT));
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
      for (Rect piece : placement.onScreen(area)) {
        pen.fill(piece, wash(Ink.PICKED));
        pen.outline(
            new Rect(piece.x(), piece.y(), piece.width() + 1, piece.height() + 1),
            palette.color(Ink.PICKED));
      }
      number(area, String.valueOf(i + 1), palette.color(Ink.PICKED), palette.color(Ink.OUTLINE));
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

  /** In the middle over its cell. It is left out where a name is, unless it has a patch. */
  private void number(Rect area, String text, Color patch, Color letters) {
    placement.onScreen(area).stream()
        .findFirst()
        .filter(
            piece ->
                piece.width() >= pen.pixels(SMALLEST_NUMBERED_CELL)
                    && !piece.intersection(pen.view()).isEmpty())
        .flatMap(
            piece ->
                roomFor(text, area)
                    .map(
                        room ->
                            placement.gaps().height() == 0
                                ? room
                                : room.moved((piece.width() - room.width()) / 2, 0)))
        .filter(
            room ->
                patch.isOpaque()
                    || taken.stream().allMatch(name -> name.intersection(room).isEmpty()))
        .ifPresent(room -> pen.badge(room.x(), room.y(), text, patch, letters));
  }

  void keepClear(Rect name) {
    taken.add(name);
  }

  /** Where text about an area covers no art: in the gap over it, or else in a clear place by it. */
  Optional<Rect> roomFor(String text, Rect area) {
    return placement.onScreen(area).stream()
        .findFirst()
        .flatMap(
            piece -> {
              Rect inside = pen.badgeArea(piece.x(), piece.y(), text);
              Rect above = inside.moved(0, -inside.height());
              int row = placement.gaps().height();
              return row > 0 && placement.startsRow(area)
                  ? Optional.of(above)
                  : Stream.of(above, inside, inside.moved(0, piece.height()))
                      .filter(room -> isClear(room, piece, area))
                      .findFirst();
            });
  }

  /** {@code piece} is where {@code area} is on the screen. */
  private boolean isClear(Rect room, Rect piece, Rect area) {
    double zoom = placement.camera().zoom();
    return !picture
        .mask()
        .hasArt(
            new Rect(
                area.x() + (int) Math.floor((room.x() - piece.x()) / zoom),
                area.y() + (int) Math.floor((room.y() - piece.y()) / zoom),
                (int) Math.ceil(room.width() / zoom),
                (int) Math.ceil(room.height() / zoom)));
  }

  private Color wash(Ink ink) {
    return palette.color(ink).deriveColor(0, 1, 1, 0.22);
  }
}
