package framewalk.slicing.direction;

import static framewalk.model.Heading.DOWN;
import static framewalk.model.Heading.LEFT;
import static framewalk.model.Heading.RIGHT;
import static framewalk.model.Heading.UP;

import framewalk.analysis.Picture;
import framewalk.edit.DirectionEdits;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Which way each group of frames faces. {@link Turntable} reads five or eight. Of four, left and
 * right are mirror images; the front has the detail and the colours of a face; a side view has the
 * front's colours on the side that it looks to. If the art gives no sign, the commoner order wins.
 *
 * @param order the way that each group faces
 * @param mirroring from 0 to 1, how plainly the two side views are each other's mirror image while
 *     the other two are not, as in a sheet of directions and in hardly any other
 * @param turning from 0 to 1, how steadily five or eight groups turn from each to the next
 */
public record Directions(List<Heading> order, double mirroring, double turning) {
  private static final double MIRROR_WEIGHT = 12;
  private static final double DETAIL_WEIGHT = 5;
  private static final double COLOR_WEIGHT = 8;
  private static final double LEANING_WEIGHT = 3;
  private static final double PLAINLY_MIRRORED = 0.2;
  private static final double PLAINLY_MIRRORED_OF_MORE = 0.3;
  private static final double PLAINLY_TURNING = 0.05;

  /** How much likelier each order is than one that nobody is known to use. */
  private static final Map<List<Heading>, Double> CUSTOMS =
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

  /** Of four, five or eight groups. {@code expected} is the usual order; empty if there is none. */
  public static Directions of(Picture sheet, List<List<Frame>> groups, List<Heading> expected) {
    return groups.size() == DirectionEdits.FOUR.size()
        ? ofFour(portraits(sheet, groups), expected)
        : Turntable.read(portraits(sheet, cropped(sheet, groups)), expected);
  }

  private static List<Portrait> portraits(Picture sheet, List<List<Frame>> groups) {
    Size cell =
        groups.stream()
            .flatMap(List::stream)
            .map(frame -> Rect.of(frame.area().size()))
            .reduce(new Rect(0, 0, 1, 1), Rect::union)
            .size();
    return groups.stream().map(frames -> new Portrait(sheet, frames, cell)).toList();
  }

  /** Less the margin that all share: rendered figures are often small in their cells. */
  private static List<List<Frame>> cropped(Picture sheet, List<List<Frame>> groups) {
    Rect art =
        groups.stream()
            .flatMap(frames -> frames.stream().limit(Portrait.MOST_FRAMES))
            .map(sheet::uprightArt)
            .filter(bounds -> !bounds.isEmpty())
            .reduce(Rect::union)
            .orElse(Rect.EMPTY);
    UnaryOperator<Frame> crop =
        frame -> Frame.of(art.moved(frame.area().x(), frame.area().y()).intersection(frame.area()));
    return groups.stream()
        .map(frames -> frames.stream().limit(Portrait.MOST_FRAMES).map(crop).toList())
        .toList();
  }

  private static Directions ofFour(List<Portrait> views, List<Heading> expected) {
    Directions best = new Directions(DirectionEdits.FOUR, 0, 0);
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int one = 0; one < views.size(); one++) {
      for (int other = one + 1; other < views.size(); other++) {
        double mirror = views.get(one).mirrors(views.get(other));
        for (List<Heading> order : ordersWithSides(one, other)) {
          double score =
              MIRROR_WEIGHT * mirror
                  + faceScore(views, order)
                  + CUSTOMS.getOrDefault(order, 0.0)
                  + (order.equals(expected) ? EXPECTED : 0);
          if (score > bestScore) {
            bestScore = score;
            double ends = views.get(order.indexOf(DOWN)).mirrors(views.get(order.indexOf(UP)));
            best = new Directions(order, ends < mirror / 2 ? Math.max(0, mirror) : 0, 0);
          }
        }
      }
    }
    return best;
  }

  public boolean mirrored() {
    return mirroring
        >= (order.size() == DirectionEdits.FOUR.size()
            ? PLAINLY_MIRRORED
            : PLAINLY_MIRRORED_OF_MORE);
  }

  /**
   * Whether the groups look like views of one figure. A shadow or a sword can spoil the mirroring.
   */
  public boolean likely() {
    return order.size() == DirectionEdits.FIVE.size()
        ? mirrored() && turning > 0
        : mirrored() || turning >= PLAINLY_TURNING;
  }

  /** To compare two ways of grouping the same frames. */
  public double strength() {
    return mirroring + 3 * turning;
  }

  private static double faceScore(List<Portrait> views, List<Heading> order) {
    Function<Heading, Portrait> view = facing -> views.get(order.indexOf(facing));
    Portrait front = view.apply(DOWN);
    Portrait back = view.apply(UP);
    return frontness(front, back)
        + LEANING_WEIGHT
            * (view.apply(RIGHT).leaning(front, back) - view.apply(LEFT).leaning(front, back))
            / 2;
  }

  /** Above 0 if the first view has more of a face than the second. */
  static double frontness(Portrait front, Portrait back) {
    double frontDetail = front.faceDetail();
    double backDetail = back.faceDetail();
    return DETAIL_WEIGHT * (frontDetail - backDetail) / (frontDetail + backDetail + 1)
        + COLOR_WEIGHT
            * Math.max(-0.1, Math.min(0.1, front.ownColors(back) - back.ownColors(front)));
  }

  /** The four orders in which these two groups are the side views. */
  private static List<List<Heading>> ordersWithSides(int one, int other) {
    List<List<Heading>> orders = new ArrayList<>();
    for (Heading side : List.of(LEFT, RIGHT)) {
      for (Heading end : List.of(DOWN, UP)) {
        List<Heading> order = new ArrayList<>(List.of(end, end.turned(4)));
        order.add(one, side);
        order.add(other, side.mirrored());
        orders.add(List.copyOf(order));
      }
    }
    return orders;
  }
}
