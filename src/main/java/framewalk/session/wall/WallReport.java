package framewalk.session.wall;

import framewalk.analysis.check.Finding;
import java.util.List;
import java.util.Optional;

/**
 * What came of one job on many cards.
 *
 * @param done for how many cards it was done
 * @param place the folder that an export went to
 */
public record WallReport(Job job, int done, String place, List<Line> lines) {
  WallReport(Job job, int done, List<Line> lines) {
    this(job, done, "", lines);
  }

  /** What was asked. */
  public enum Job {
    EDIT,
    CHECK,
    SAVE,
    EXPORT
  }

  /** Something to say about a card, or about a fault in one of its clips. */
  public record Line(Card card, boolean isError, String text, Optional<Finding> finding) {
    public static Line failure(Card card, String cause) {
      return new Line(card, /* isError= */ true, cause, Optional.empty());
    }
  }
}
