package framewalk.ui.sheet;

import framewalk.model.Rect;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Viewport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Converts between the sheet's pixels and the screen's, through the wrapping and the camera. */
record SheetPlacement(List<Wrapping.Band> bands, Camera camera) {
  /** Where an area of the sheet shows: in several pieces if it crosses bands, in none if off it. */
  List<Rect> onScreen(Rect area) {
    List<Rect> pieces = new ArrayList<>(1);
    for (Wrapping.Band band : bands) {
      Rect piece = area.intersection(band.source());
      if (!piece.isEmpty()) {
        pieces.add(camera.toScreen(piece.moved(band.dx(), band.dy())));
      }
    }
    return pieces;
  }

  /** The part of a band that a view of this size shows, in the sheet's pixels. */
  Rect visiblePart(Wrapping.Band band, Rect view) {
    Rect placed = band.placed();
    int left = (int) Math.max(placed.x(), Math.floor(camera.artX(0)));
    int top = (int) Math.max(placed.y(), Math.floor(camera.artY(0)));
    int right = (int) Math.min(placed.right(), Math.ceil(camera.artX(view.width())));
    int bottom = (int) Math.min(placed.bottom(), Math.ceil(camera.artY(view.height())));
    return right > left && bottom > top
        ? new Rect(left - band.dx(), top - band.dy(), right - left, bottom - top)
        : Rect.EMPTY;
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

  private static double distance(Wrapping.Band band, Viewport.Pointer pointer) {
    Rect placed = band.placed();
    return Math.max(0, Math.max(placed.x() - pointer.artX(), pointer.artX() - placed.right()))
        + Math.max(0, Math.max(placed.y() - pointer.artY(), pointer.artY() - placed.bottom()));
  }
}
