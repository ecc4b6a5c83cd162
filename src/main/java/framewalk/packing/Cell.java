package framewalk.packing;

/** The room that a picture takes: its extrusion all round, and padding to its right and below. */
record Cell(int id, int width, int height) {
  long area() {
    return (long) width * height;
  }

  Cell transposed() {
    return new Cell(id, height, width);
  }
}
