package framewalk.reimport;

import framewalk.image.ase.StackedCels;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the inner padding in frames that release 0.1.0 cut from a sheet with split layers. Each was
 * one layer with its padding, so its pixels match no stacked frame and cannot show the shift.
 */
final class LayerPadding {
  private final Document ours;
  private final Map<Point, Rect> celsByCentre = new HashMap<>();

  LayerPadding(Document ours, Document theirs) {
    this.ours = ours;
    theirs.sheets().stream()
        .flatMap(sheet -> StackedCels.parse(StackedCels.textIn(sheet)).placements().stream())
        .forEach(cel -> celsByCentre.put(centreOf(cel.from()), cel.from()));
  }

  /** How far the clip's art moves in its frames when the padding is cut off. */
  Point shiftOf(Clip clip) {
    for (Frame frame : clip.frames()) {
      Rect cel = celsByCentre.get(centreOf(frame.area()));
      if (cel != null && StackedCels.textIn(ours.sheets().get(frame.sheet())) == null) {
        return new Point(frame.area().x() - cel.x(), frame.area().y() - cel.y());
      }
    }
    return Point.ORIGIN;
  }

  private static Point centreOf(Rect area) {
    return new Point(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0);
  }
}
