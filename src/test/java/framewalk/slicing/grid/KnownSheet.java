package framewalk.slicing.grid;

import framewalk.analysis.Colors;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.slicing.grid.art.Axis;
import framewalk.slicing.grid.art.ColorKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** A sheet and its true grid. */
record KnownSheet(Pixels pixels, Grid truth) {
  /**
   * Whether a grid plays as the true one does: it has the same pitch, and each of its cells holds
   * exactly the art of a true cell. Transparent spacing cannot be told from a larger frame.
   */
  boolean accepts(Grid found) {
    if (found.equals(truth)) {
      return true;
    }
    IntPredicate isArt = artTest();
    List<Rect> boxes = artBoxes(truth, isArt);
    boolean columns = boxes.stream().map(box -> truth.columnAt(box.x())).distinct().count() > 1;
    boolean rows = boxes.stream().map(box -> truth.rowAt(box.y())).distinct().count() > 1;
    return (!columns || samePitch(found, Axis.X))
        && (!rows || samePitch(found, Axis.Y))
        && artBoxes(found, isArt).equals(boxes);
  }

  /** The cells that hold art, row by row, on a transparent background. */
  List<List<Pixels>> frames() {
    IntPredicate isArt = artTest();
    List<List<Pixels>> rows = new ArrayList<>();
    for (int row = 0; row < truth.rows(pixels.size()); row++) {
      List<Pixels> frames = new ArrayList<>();
      for (int column = 0; column < truth.columns(pixels.size()); column++) {
        Pixels frame = pixels.crop(truth.cell(column, row));
        int[] argb = frame.argb();
        Arrays.setAll(argb, i -> isArt.test(argb[i]) ? argb[i] : 0);
        if (!artBox(frame).isEmpty()) {
          frames.add(frame);
        }
      }
      if (!frames.isEmpty()) {
        rows.add(frames);
      }
    }
    return rows;
  }

  static Rect artBox(Pixels frame) {
    return artBox(frame, frame.bounds(), color -> color >>> 24 != 0);
  }

  private static Rect artBox(Pixels pixels, Rect area, IntPredicate isArt) {
    int left = area.right();
    int top = area.bottom();
    int right = 0;
    int bottom = 0;
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        if (isArt.test(pixels.get(x, y))) {
          left = Math.min(left, x);
          top = Math.min(top, y);
          right = Math.max(right, x + 1);
          bottom = y + 1;
        }
      }
    }
    return right == 0 ? Rect.EMPTY : new Rect(left, top, right - left, bottom - top);
  }

  private boolean samePitch(Grid found, Axis axis) {
    return AxisDivision.of(found, axis).pitch() == AxisDivision.of(truth, axis).pitch();
  }

  private IntPredicate artTest() {
    if (Arrays.stream(pixels.argb()).anyMatch(color -> color >>> 24 == 0)) {
      return color -> color >>> 24 != 0;
    }
    int background = Colors.commonest(ColorKeys.sample(pixels)).color();
    return color -> color != background;
  }

  private List<Rect> artBoxes(Grid grid, IntPredicate isArt) {
    List<Rect> boxes = new ArrayList<>();
    for (int row = 0; row < grid.rows(pixels.size()); row++) {
      for (int column = 0; column < grid.columns(pixels.size()); column++) {
        boxes.add(artBox(pixels, grid.cell(column, row), isArt));
      }
    }
    boxes.removeIf(Rect::isEmpty);
    return boxes;
  }
}
