package framewalk.session.lab;

import framewalk.analysis.Pictures;
import framewalk.analysis.check.Checks;
import framewalk.analysis.check.Finding;
import framewalk.analysis.check.Rule;
import framewalk.analysis.walk.Walk;
import framewalk.analysis.walk.WalkMeter;
import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Point;
import framewalk.session.assets.SheetImages;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fault, and the clip as it would be without it.
 *
 * @param mended null if only the artist can mend it
 */
public record Diagnosis(Finding finding, Clip found, @Nullable Clip mended) {
  /** No more than this many are listed. */
  public static final int MOST = 200;

  /** The first faults of these clips. Slow. */
  public static List<Diagnosis> of(Subject subject) {
    Document document = subject.document();
    Pictures pictures = subject.pictures();
    Stream<Diagnosis> ofClips =
        subject.clips().stream()
            .flatMap(
                clip ->
                    Checks.of(document, clip, pictures).stream()
                        .limit(MOST)
                        .map(
                            finding ->
                                new Diagnosis(finding, clip, mend(finding, clip, pictures))));
    return Stream.concat(subject.images().problems().stream().map(Diagnosis::unread), ofClips)
        .limit(MOST)
        .toList();
  }

  /** It is no clip's fault, so the image's name stands in for one. */
  private static Diagnosis unread(SheetImages.Problem problem) {
    return new Diagnosis(
        new Finding(problem.image(), Finding.WHOLE_CLIP, Rule.MISSING_IMAGE, problem.message()),
        Clip.of(problem.image(), List.of()),
        null);
  }

  private static @Nullable Clip mend(Finding finding, Clip clip, Pictures pictures) {
    Clip mended =
        switch (finding.rule()) {
          case OUTSIDE_SHEET, EMPTY_FRAME -> FrameEdits.delete(clip, List.of(finding.frame()));
          case LOOP_STUTTER -> withoutRepeat(clip, finding.frame());
          case JITTER ->
              FrameEdits.nudge(
                  clip, List.of(finding.frame()), finding.offset().x(), finding.offset().y());
          case FOOT_SLIDE ->
              WalkMeter.measure(clip, pictures) instanceof Walk walk
                  ? holdingGround(clip, walk)
                  : clip;
          case MISSING_IMAGE, CUT_OFF -> clip;
        };
    return mended.equals(clip) ? null : mended;
  }

  /** The first frame shows the same picture, so it takes over the repeat's events. */
  private static Clip withoutRepeat(Clip clip, int repeat) {
    List<String> events =
        Stream.of(0, repeat)
            .flatMap(i -> clip.frames().get(i).events().stream())
            .distinct()
            .toList();
    return FrameEdits.change(
        FrameEdits.delete(clip, List.of(repeat)), List.of(0), first -> first.withEvents(events));
  }

  /** The art says nothing of the speed up or down the screen, so that stays. */
  private static Clip holdingGround(Clip clip, Walk walk) {
    double down = Objects.requireNonNullElse(clip.velocity(), Point.ORIGIN).y();
    return WalkLab.movingAt(clip, walk.speed())
        .withVelocity(new Point(WalkLab.hundredths(walk.speed()), down));
  }
}
