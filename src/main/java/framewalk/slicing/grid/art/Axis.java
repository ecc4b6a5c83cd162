package framewalk.slicing.grid.art;

import framewalk.render.Pixels;

/** A direction in which a sheet is divided. A line is a column along X, and a row along Y. */
public enum Axis {
  X,
  Y;

  Axis other() {
    return this == X ? Y : X;
  }

  /** How many lines the sheet has. */
  int length(Pixels pixels) {
    return this == X ? pixels.width() : pixels.height();
  }

  int pixel(Pixels pixels, int line, int along) {
    return this == X ? pixels.get(line, along) : pixels.get(along, line);
  }
}
