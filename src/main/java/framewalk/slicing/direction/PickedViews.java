package framewalk.slicing.direction;

import framewalk.analysis.Picture;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.slicing.clips.Split;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Picked frames as equal parts that each face one way. Each reading of them is made once. */
public final class PickedViews {
  /** A number of views, lying along the rows or down the columns. */
  public record Shape(int count, boolean byColumn) {}

  private final Picture sheet;
  private final List<Frame> alongRows;
  private final List<Frame> downColumns;
  private final List<Heading> usual;
  private final Map<Shape, Directions> read = new HashMap<>();

  /**
   * @param downColumns the same frames in another order; empty if they are not in columns
   * @param usual the order of the sheet's other actions; empty if it is not known
   */
  public PickedViews(
      Picture sheet, List<Frame> alongRows, List<Frame> downColumns, List<Heading> usual) {
    this.sheet = sheet;
    this.alongRows = alongRows;
    this.downColumns = downColumns;
    this.usual = usual;
  }

  public boolean isOf(Picture otherSheet, List<Frame> frames) {
    return sheet.equals(otherSheet) && alongRows.equals(frames);
  }

  /** Refuses frames that do not divide so. */
  public Directions as(Shape shape) {
    return read.computeIfAbsent(
        shape, same -> Directions.of(sheet, Split.parts(framesOf(shape), shape.count()), usual));
  }

  /** Four, unless the art or the number of rows or columns speaks for more. */
  public Shape likeliest() {
    Shape four = likeliestOfFour();
    Shape more = likeliestOfMore();
    if (!divides(more)) {
      return four;
    }
    boolean fourFits = divides(four) && as(four).mirrored();
    boolean plain = as(more).likely() && (as(more).turning() > 0 || !fourFits);
    return (plain && !(fourFits && isALineEach(four)))
            || (!fourFits && isALineEach(more) && !isALineEach(four))
        ? more
        : four;
  }

  private boolean isALineEach(Shape shape) {
    return alongRows.stream()
            .map(frame -> shape.byColumn() ? frame.area().x() : frame.area().y())
            .distinct()
            .count()
        == shape.count();
  }

  public Shape likeliestOfFour() {
    Shape rows = new Shape(4, false);
    Shape columns = new Shape(4, true);
    return divides(columns) && !as(rows).mirrored() && as(columns).mirrored() ? columns : rows;
  }

  /** Of five or eight. */
  public Shape likeliestOfMore() {
    return Stream.of(8, 5)
        .flatMap(count -> Stream.of(new Shape(count, false), new Shape(count, true)))
        .filter(this::divides)
        .max(Comparator.comparingDouble(shape -> as(shape).strength()))
        .orElse(new Shape(8, false));
  }

  private boolean divides(Shape shape) {
    return !framesOf(shape).isEmpty() && framesOf(shape).size() % shape.count() == 0;
  }

  private List<Frame> framesOf(Shape shape) {
    return shape.byColumn() ? downColumns : alongRows;
  }
}
