package framewalk.slicing;

import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Size;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the user has said about a sheet's grid. Whatever is null is found from the pixels. */
public record GridRequest(
    @Nullable Size frame,
    @Nullable Integer columns,
    @Nullable Integer rows,
    @Nullable Size margin,
    @Nullable Size spacing) {

  public static final GridRequest NOTHING = new GridRequest(null, null, null, null, null);

  /** Whether the cells' size is given on at least one axis. */
  public boolean givesSize() {
    return frame != null || columns != null || rows != null;
  }

  public boolean saysAnything() {
    return givesSize() || margin != null || spacing != null;
  }

  /** The grid asked for. {@code found} is called only if something is left open. */
  Grid resolve(Size sheet, Supplier<Grid> found) {
    if (frame != null) {
      return withGaps(Grid.of(frame.width(), frame.height()));
    }
    if (!givesSize()) {
      return keepingPitch(found.get());
    }
    Grid gaps = withGaps(Grid.of(1, 1));
    Grid open = columns != null && rows != null ? gaps : keepingPitch(found.get(), gaps);
    return gaps.withCellSize(
        columns == null ? open.width() : exact(Division.across(sheet, columns, gaps), "width"),
        rows == null ? open.height() : exact(Division.down(sheet, rows, gaps), "height"));
  }

  private Grid withGaps(Grid grid) {
    Grid result = margin == null ? grid : grid.withMargin(margin.width(), margin.height());
    return spacing == null ? result : result.withSpacing(spacing.width(), spacing.height());
  }

  private Grid keepingPitch(Grid found) {
    return keepingPitch(found, withGaps(found));
  }

  /** The pixels show how far apart the cells are, but not how much of that is clear spacing. */
  private static Grid keepingPitch(Grid found, Grid gaps) {
    return gaps.withCellSize(
        Math.max(1, found.width() + Math.min(0, found.spacingX() - gaps.spacingX())),
        Math.max(1, found.height() + Math.min(0, found.spacingY() - gaps.spacingY())));
  }

  private static int exact(Division division, String side) {
    String problem =
        "the %1$s %2$s; the nearest frame %1$s is %3$s, so give that with --frame, or give the spacing";
    return division
        .exact()
        .orElseThrow(
            () ->
                new FramewalkException(
                    problem.formatted(side, division.complaint(), division.nearest())));
  }
}
