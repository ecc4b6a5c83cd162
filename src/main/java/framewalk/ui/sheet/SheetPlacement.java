package framewalk.ui.sheet;

import framewalk.edit.SheetCells;
import framewalk.model.Rect;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.RowGaps;
import framewalk.ui.canvas.Viewport;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Converts between the sheet's pixels and the screen's, through the wrapping, camera and gaps. */
record SheetPlacement(List<Wrapping.Band> bands, Camera camera, RowGaps gaps) {
  /** Where an area of the sheet shows: in several pieces if it crosses bands, in none if off it. */
  List<Rect> onScreen(Rect area) {
    List<Rect> pieces = new ArrayList<>(1);
    for (Wrapping.Band band : bands) {
      Rect piece = area.intersection(band.source());
      if (!piece.isEmpty()) {
        pieces.add(onScreen(band, piece));
      }
    }
    return pieces;
  }

  /** An area of several rows takes in the gaps between them. */
  Rect onScreen(Wrapping.Band band, Rect area) {
    Rect placed = area.moved(band.dx(), band.dy());
    Rect plain = camera.toScreen(placed);
    int top = gaps.above(placed.y());
    return new Rect(
        plain.x(),
        plain.y() + top,
        plain.width(),
        plain.height() + gaps.above(placed.bottom() - 1) - top);
  }

  /** Whether there is a gap right above the area. */
  boolean startsRow(Rect area) {
    return bands.stream()
        .filter(band -> !band.source().intersection(area).isEmpty())
        .anyMatch(band -> Collections.binarySearch(gaps.tops(), area.y() + band.dy()) >= 0);
  }

  /** What a view of this size shows of the bands, divided at each gap. */
  List<Wrapping.Band> visibleStrips(Rect view) {
    int left = (int) Math.floor(camera.artX(0));
    int top = (int) Math.floor(artY(0));
    Rect seen =
        new Rect(
            left,
            top,
            (int) Math.ceil(camera.artX(view.width())) - left,
            (int) Math.ceil(artY(view.height())) + 1 - top);
    List<Wrapping.Band> strips = new ArrayList<>();
    for (Wrapping.Band band : bands) {
      Rect part = band.placed().intersection(seen);
      int from = part.y();
      for (int to : Stream.concat(gaps.tops().stream(), Stream.of(part.bottom())).toList()) {
        if (to > from && to <= part.bottom()) {
          strips.add(
              new Wrapping.Band(
                  new Rect(part.x() - band.dx(), from - band.dy(), part.width(), to - from),
                  band.dx(),
                  band.dy()));
          from = to;
        }
      }
    }
    return strips;
  }

  private double artY(int screenY) {
    return camera.artY(screenY - gaps.aboveScreen(camera, screenY));
  }

  boolean isOnSheet(Viewport.Pointer pointer) {
    return bands.stream().anyMatch(band -> distance(band, pointer) == 0);
  }

  /** The sheet's pixel nearest to the pointer. */
  Rect pixelAt(Viewport.Pointer pointer) {
    Wrapping.Band band =
        bands.stream()
            .min(Comparator.comparingDouble(each -> distance(each, pointer)))
            .orElseThrow();
    Rect source = band.source();
    return new Rect(
        (int)
            Math.max(
                source.x(), Math.min(source.right() - 1, Math.floor(pointer.artX()) - band.dx())),
        (int)
            Math.max(
                source.y(), Math.min(source.bottom() - 1, Math.floor(pointer.artY()) - band.dy())),
        1,
        1);
  }

  /** The cell nearest to the pointer. */
  int cellAt(Viewport.Pointer pointer, SheetCells cells) {
    Rect pixel = pixelAt(pointer);
    int column = Math.max(0, Math.min(cells.columns() - 1, cells.grid().columnAt(pixel.x())));
    int row = Math.max(0, Math.min(cells.rows() - 1, cells.grid().rowAt(pixel.y())));
    return row * cells.columns() + column;
  }

  private static double distance(Wrapping.Band band, Viewport.Pointer pointer) {
    Rect placed = band.placed();
    return Math.max(0, Math.max(placed.x() - pointer.artX(), pointer.artX() - placed.right()))
        + Math.max(0, Math.max(placed.y() - pointer.artY(), pointer.artY() - placed.bottom()));
  }
}
