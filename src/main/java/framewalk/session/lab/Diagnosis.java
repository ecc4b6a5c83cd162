package framewalk.session.lab;

import framewalk.analysis.Alignment;
import framewalk.analysis.Pictures;
import framewalk.analysis.check.Checks;
import framewalk.analysis.check.Finding;
import framewalk.analysis.walk.Walk;
import framewalk.analysis.walk.WalkMeter;
import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fault, and the clip as it would be without it.
 *
 * @param mended null if only the artist can mend it
 */
public record Diagnosis(Finding finding, Clip found, @Nullable Clip mended) {
  private static final int MOST = 200;

  /** The first faults of these clips. Slow. */
  public static List<Diagnosis> of(Subject subject) {
    Document document = subject.document();
    Pictures pictures = subject.pictures();
    return subject.clips().stream()
        .flatMap(
            clip ->
                Checks.of(document, clip, pictures).stream()
                    .limit(MOST)
                    .map(finding -> new Diagnosis(finding, clip, mend(finding, clip, pictures))))
        .limit(MOST)
        .toList();
  }

  private static @Nullable Clip mend(Finding finding, Clip clip, Pictures pictures) {
    Clip mended =
        switch (finding.rule()) {
          case OUTSIDE_SHEET, EMPTY_FRAME, LOOP_STUTTER ->
              finding.frame() < 0 ? clip : FrameEdits.delete(clip, List.of(finding.frame()));
          case JITTER -> steadied(clip, finding.frame(), pictures);
          case FOOT_SLIDE ->
              WalkMeter.measure(clip, pictures) instanceof Walk walk
                  ? WalkLab.movingAt(clip, walk.speed())
                  : clip;
          case MISSING_IMAGE, CUT_OFF -> clip;
        };
    return mended.equals(clip) ? null : mended;
  }

  /** Moves the frame's hotspot so that its art lies midway between its neighbours'. */
  private static Clip steadied(Clip clip, int index, Pictures pictures) {
    int count = clip.frames().size();
    Clip three =
        clip.withMode(PlayMode.ONCE)
            .withFrames(
                FrameEdits.at(
                    clip, List.of(Math.floorMod(index - 1, count), index, (index + 1) % count)));
    Clip aligned = Alignment.MATCH.applyTo(three, pictures);
    double[] weights = {-0.5, 1, -0.5};
    double dx = 0;
    double dy = 0;
    for (int i = 0; i < weights.length; i++) {
      Point is = three.shownHotspotOf(three.frames().get(i));
      Point matched = aligned.shownHotspotOf(aligned.frames().get(i));
      dx += weights[i] * (matched.x() - is.x());
      dy += weights[i] * (matched.y() - is.y());
    }
    return FrameEdits.nudge(clip, List.of(index), Math.rint(dx), Math.rint(dy));
  }
}
