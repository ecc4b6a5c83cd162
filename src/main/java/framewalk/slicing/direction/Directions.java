package framewalk.slicing.direction;

import static framewalk.model.Facing.DOWN;
import static framewalk.model.Facing.LEFT;
import static framewalk.model.Facing.RIGHT;
import static framewalk.model.Facing.UP;

import framewalk.analysis.Picture;
import framewalk.edit.DirectionEdits;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Which way each of four groups of frames faces. Left and right are mirror images; the front has
 * the detail and the colours of a face; a side view has the front's colours on the side that it
 * looks to. If the art gives no sign, the commoner order wins.
 *
 * @param order the way that each group faces
 * @param mirroring from 0 to 1, how plainly the two side views are each other's mirror image while
 *     the other two are not, as in a sheet of directions and in hardly any other
 */
public record Directions(List<Facing> order, double mirroring) {
  private static final double MIRROR_WEIGHT = 12;
  private static final double DETAIL_WEIGHT = 5;
  private static final double COLOR_WEIGHT = 8;
  private static final double LEANING_WEIGHT = 3;
  private static final double PLAINLY_MIRRORED = 0.2;

  /** How much likelier each order is than one that nobody is known to use. */
  private static final Map<List<Facing>, Double> CUSTOMS =
      Map.of(
          List.of(DOWN, LEFT, RIGHT, UP), 3.0,
          List.of(UP, RIGHT, DOWN, LEFT), 2.0,
          List.of(UP, LEFT, DOWN, RIGHT), 1.5,
          List.of(DOWN, LEFT, UP, RIGHT), 1.5,
          List.of(DOWN, UP, LEFT, RIGHT), 1.5,
          List.of(DOWN, RIGHT, UP, LEFT), 1.25,
          List.of(RIGHT, UP, LEFT, DOWN), 1.0,
          List.of(UP, DOWN, LEFT, RIGHT), 1.0);

  /** What it adds to an order that it is the one that the sheet's layout calls for. */
  private static final double EXPECTED = 3;

  /** {@code expected} is the layout's usual order; empty if there is none. */
  public static Directions of(Picture sheet, List<List<Frame>> groups, List<Facing> expected) {
    Size cell =
        groups.stream()
            .flatMap(List::stream)
            .map(frame -> Rect.of(frame.area().size()))
            .reduce(new Rect(0, 0, 1, 1), Rect::union)
            .size();
    List<Portrait> views =
        groups.stream().map(frames -> new Portrait(sheet, frames, cell)).toList();
    Directions best = new Directions(DirectionEdits.FOUR, 0);
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int one = 0; one < views.size(); one++) {
      for (int other = one + 1; other < views.size(); other++) {
        double mirror = views.get(one).mirrors(views.get(other));
        for (List<Facing> order : ordersWithSides(one, other)) {
          double score =
              MIRROR_WEIGHT * mirror
                  + faceScore(views, order)
                  + CUSTOMS.getOrDefault(order, 0.0)
                  + (order.equals(expected) ? EXPECTED : 0);
          if (score > bestScore) {
            bestScore = score;
            double ends = views.get(order.indexOf(DOWN)).mirrors(views.get(order.indexOf(UP)));
            best = new Directions(order, ends < mirror / 2 ? Math.max(0, mirror) : 0);
          }
        }
      }
    }
    return best;
  }

  /** The order with two directions changed over. */
  public static List<Facing> swapped(List<Facing> order, Facing one, Facing other) {
    return order.stream()
        .map(facing -> facing == one ? other : facing == other ? one : facing)
        .toList();
  }

  public boolean mirrored() {
    return mirroring >= PLAINLY_MIRRORED;
  }

  private static double faceScore(List<Portrait> views, List<Facing> order) {
    Function<Facing, Portrait> view = facing -> views.get(order.indexOf(facing));
    Portrait front = view.apply(DOWN);
    Portrait back = view.apply(UP);
    double frontDetail = front.faceDetail();
    double backDetail = back.faceDetail();
    return DETAIL_WEIGHT * (frontDetail - backDetail) / (frontDetail + backDetail + 1)
        + COLOR_WEIGHT
            * Math.max(-0.1, Math.min(0.1, front.ownColors(back) - back.ownColors(front)))
        + LEANING_WEIGHT
            * (view.apply(RIGHT).leaning(front, back) - view.apply(LEFT).leaning(front, back))
            / 2;
  }

  /** The four orders in which these two groups are the side views. */
  private static List<List<Facing>> ordersWithSides(int one, int other) {
    List<List<Facing>> orders = new ArrayList<>();
    for (Facing side : List.of(LEFT, RIGHT)) {
      for (Facing end : List.of(DOWN, UP)) {
        List<Facing> order = new ArrayList<>(List.of(end, end.opposite()));
        order.add(one, side);
        order.add(other, side.opposite());
        orders.add(List.copyOf(order));
      }
    }
    return orders;
  }
}
