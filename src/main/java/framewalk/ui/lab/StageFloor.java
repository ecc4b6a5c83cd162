package framewalk.ui.lab;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.ui.canvas.Camera;

/** Marks on the ground, by which the eye judges whether a foot holds still. */
final class StageFloor {
  private static final int SPACING = 16;
  private static final int CLOSEST = 24;

  private StageFloor() {}

  /** A lattice of small crosses over the target, with one at this point of the art. */
  static void paint(Pixels target, Camera camera, double x, double y, int color) {
    double step = SPACING * camera.zoom() * Math.ceil(CLOSEST / (SPACING * camera.zoom()));
    double left = camera.x() + x * camera.zoom();
    double top = camera.y() + y * camera.zoom();
    for (double row = top - Math.ceil(top / step) * step;
        row < target.height() + step;
        row += step) {
      for (double column = left - Math.ceil(left / step) * step;
          column < target.width() + step;
          column += step) {
        target.fill(new Rect((int) Math.round(column) - 3, (int) Math.round(row), 7, 1), color);
        target.fill(new Rect((int) Math.round(column), (int) Math.round(row) - 3, 1, 7), color);
      }
    }
  }
}
