package framewalk.slicing.direction;

import framewalk.model.Point;

/**
 * Which way a figure turns from one view to the next. It needs no face: when a body turns
 * clockwise, the markings on its near side slide to the left, and seen from above its whole picture
 * turns. Each measure is from −1 to 1, and above 0 for clockwise.
 */
final class Spin {
  /** In radians. Both are less than the true eighth of a circle, as no figure fits either model. */
  private static final double SLIDE = 0.5;

  private static final double ROLL = 0.4;

  /** How far round the body from its middle the markings can still be seen, in radians. */
  private static final double SEEN = 1.3;

  private final Portrait view;
  private final double[] rowCentres;
  private final double[] rowRadii;
  private final Point centre;

  Spin(Portrait view) {
    this.view = view;
    rowCentres = new double[view.height()];
    rowRadii = new double[view.height()];
    double sumX = 0;
    double sumY = 0;
    for (int y = 0; y < view.height(); y++) {
      double cover = 1e-9;
      double moment = 0;
      for (int x = 0; x < view.width(); x++) {
        cover += view.cover(x, y);
        moment += view.cover(x, y) * x;
      }
      rowCentres[y] = moment / cover;
      rowRadii[y] = cover / 2;
      sumX += moment;
      sumY += cover * y;
    }
    centre = new Point(sumX / (view.area() + 1e-9), sumY / (view.area() + 1e-9));
  }

  /** As an upright body, each row of which is round. */
  double slideTo(Spin next) {
    return contrast(
        misfitSlid(next, SLIDE) + next.misfitSlid(this, -SLIDE),
        misfitSlid(next, -SLIDE) + next.misfitSlid(this, SLIDE));
  }

  /** As a flat thing seen from above. */
  double rollTo(Spin next) {
    return contrast(
        misfitRolled(next, ROLL) + next.misfitRolled(this, -ROLL),
        misfitRolled(next, -ROLL) + next.misfitRolled(this, ROLL));
  }

  private static double contrast(double clockwise, double otherWay) {
    return (otherWay - clockwise) / (otherWay + clockwise + 1e-9);
  }

  private double misfitSlid(Spin next, double angle) {
    double misfit = 0;
    double weights = 1e-9;
    double sin = Math.sin(angle);
    double cos = Math.cos(angle);
    double edge = Math.sin(SEEN);
    for (int y = 0; y < view.height(); y++) {
      for (int x = 0; x < view.width(); x++) {
        double across = (x - rowCentres[y]) / rowRadii[y];
        if (Math.abs(across) < edge) {
          double near = Math.sqrt(1 - across * across);
          int toX =
              (int) Math.round(next.rowCentres[y] + next.rowRadii[y] * (across * cos - near * sin));
          boolean seen = near * cos + across * sin > Math.cos(SEEN);
          double weight = seen ? view.cover(x, y) * next.view.cover(toX, y) : 0;
          misfit += weight * view.unlikeness(x, y, next.view, toX, y);
          weights += weight;
        }
      }
    }
    return misfit / weights;
  }

  private double misfitRolled(Spin next, double angle) {
    double misfit = 0;
    double sin = Math.sin(angle);
    double cos = Math.cos(angle);
    for (int y = 0; y < view.height(); y++) {
      for (int x = 0; x < view.width(); x++) {
        double dx = x - centre.x();
        double dy = y - centre.y();
        int toX = (int) Math.round(next.centre.x() + dx * cos - dy * sin);
        int toY = (int) Math.round(next.centre.y() + dx * sin + dy * cos);
        misfit += view.cover(x, y) * view.unlikeness(x, y, next.view, toX, toY);
      }
    }
    return misfit / (view.area() + 1e-9);
  }
}
