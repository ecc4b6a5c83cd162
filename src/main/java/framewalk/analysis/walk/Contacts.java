package framewalk.analysis.walk;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Rect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Where a clip's art touches the ground, whether or not it walks. */
public final class Contacts {
  private Contacts() {}

  /**
   * For each frame, the stretches of sole on the ground: one pixel high, from the sprite's
   * position, with no shadow. None for a frame in the air, or past what {@link Poses} reads.
   */
  public static List<List<Rect>> of(Clip clip, Pictures pictures) {
    List<Pose> poses = Poses.of(clip, pictures);
    Ground ground = new Ground(poses);
    Map<Pose, List<Rect>> soles = new HashMap<>();
    return IntStream.range(0, clip.frames().size())
        .mapToObj(i -> i < poses.size() ? poses.get(i) : Pose.BLANK)
        .map(pose -> soles.computeIfAbsent(pose, ground::solesOf))
        .toList();
  }
}
