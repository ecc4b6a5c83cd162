package framewalk.slicing.clips;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.slicing.cuts.CutWeights;
import framewalk.slicing.cuts.Cuts;
import framewalk.slicing.cuts.Line;
import java.util.List;

/** Where a clip seems to hold several, judged from its pixels alone. */
public final class LikelyCuts {
  private LikelyCuts() {}

  /**
   * The indexes of the frames before which a cut is likely, in order. There are none in a clip that
   * plays as one, nor in one that shows a frame twice, since someone has arranged that. Slow.
   */
  public static List<Integer> in(Clip clip, Pictures pictures) {
    int count = clip.frames().size();
    if (count == 0
        || count > Line.MOST_FRAMES
        || clip.frames().stream()
                .map(frame -> List.of(frame.sheet(), frame.area()))
                .distinct()
                .count()
            < count) {
      return List.of();
    }
    return Cuts.in(Line.together(List.of(clip), pictures), CutWeights.STANDARD).likely();
  }
}
