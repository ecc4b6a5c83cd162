package framewalk.analysis.walk;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.FrameGeometry;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the poses of a clip, at a cost that is bounded however long the clip is. */
public final class Poses {
  /** The pixels looked at in one clip: as many as 256 different frames of 512×512 have. */
  private static final long BUDGET = 1 << 26;

  /** What even the smallest frame counts for. */
  private static final long LEAST_COST = 1 << 12;

  private record Source(int sheet, int page, Rect area, int rotation, Rect shown) {}

  private Poses() {}

  /** Whether {@link #of} leaves frames out. Quick for a clip of an ordinary size. */
  public static boolean stopShort(Clip clip, Pictures pictures) {
    long most =
        clip.frames().stream()
            .mapToLong(frame -> LEAST_COST + (long) frame.area().width() * frame.area().height())
            .reduce(0, (sum, cost) -> Math.min(BUDGET + 1, sum + cost));
    return most > BUDGET && of(clip, pictures).size() < clip.frames().size();
  }

  /**
   * A pose for each frame from the first on, stopping short if the clip is huge. Frames that show
   * the same area in the same place share one object. A frame with no picture is blank.
   */
  public static List<Pose> of(Clip clip, Pictures pictures) {
    Map<Source, Pose> known = new HashMap<>();
    List<Pose> poses = new ArrayList<>();
    long spent = 0;
    for (Frame frame : clip.frames()) {
      Cancellation.stopIfInterrupted();
      Rect shown = FrameGeometry.storedBounds(clip, frame);
      Source source =
          new Source(frame.sheet(), frame.page(), frame.area(), frame.rotation(), shown);
      Pose pose = known.get(source);
      if (pose == null) {
        Optional<Picture> picture = pictures.of(frame);
        Rect read =
            picture.map(p -> p.image().core().intersection(frame.area())).orElse(Rect.EMPTY);
        spent += Math.max(LEAST_COST, (long) read.width() * read.height());
        if (spent > BUDGET) {
          break;
        }
        pose = picture.map(found -> new Pose(clip, frame, found)).orElse(Pose.BLANK);
        known.put(source, pose);
      }
      poses.add(pose);
    }
    return poses;
  }
}
