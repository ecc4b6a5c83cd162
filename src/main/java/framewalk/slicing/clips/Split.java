package framewalk.slicing.clips;

import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import java.util.List;
import java.util.stream.IntStream;

/** Ways to make clips of picked frames, with the name given once. */
public final class Split {
  private Split() {}

  public static List<Clip> equalParts(String name, List<Frame> frames, int count) {
    return numbered(name, parts(frames, count));
  }

  /** {@code name_1}, {@code name_2} and so on; just {@code name} for one part. */
  public static List<Clip> numbered(String name, List<List<Frame>> parts) {
    int count = parts.size();
    return IntStream.range(0, count)
        .mapToObj(i -> ClipNames.newClip(count == 1 ? name : name + "_" + (i + 1), parts.get(i)))
        .toList();
  }

  /** {@code name_down} and so on, given the way that each equal part faces. */
  public static List<Clip> directions(String name, List<Frame> frames, List<Facing> order) {
    List<List<Frame>> parts = parts(frames, order.size());
    return order.stream()
        .sorted()
        .map(facing -> ClipNames.newClip(name, facing, parts.get(order.indexOf(facing))))
        .toList();
  }

  public static List<List<Frame>> parts(List<Frame> frames, int count) {
    if (count < 1 || frames.isEmpty() || frames.size() % count != 0) {
      throw new FramewalkException(
          frames.size()
              + " frames do not divide into "
              + count
              + " equal parts; pick more or fewer");
    }
    int length = frames.size() / count;
    return IntStream.range(0, count)
        .mapToObj(i -> frames.subList(i * length, (i + 1) * length))
        .toList();
  }
}
