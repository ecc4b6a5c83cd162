package framewalk.formats.aseprite;

import framewalk.image.ase.AseSlice;
import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts slices onto frames. One slice's pivot is the hotspot. Every other slice is a box, and its
 * pivot a point; one of a single pixel with a pivot is only a point.
 */
final class SliceMarks {
  private static final Set<String> HOTSPOT_NAMES = Set.of("pivot", "hotspot", "origin");
  private static final Size PIXEL = new Size(1, 1);

  /** What a key shows; both are null while the slice is hidden. */
  private record Mark(@Nullable Box box, @Nullable NamedPoint point) {}

  private final NavigableMap<Integer, Point> hotspots = new TreeMap<>();
  private final List<NavigableMap<Integer, Mark>> tracks = new ArrayList<>();

  SliceMarks(List<AseSlice> slices, AsepriteLosses losses) {
    int anchor = anchorOf(slices);
    for (int i = 0; i < slices.size(); i++) {
      AseSlice slice = slices.get(i);
      if (slice.ninePatch()) {
        losses.add(Loss.NINE_PATCH, slice.name());
      }
      if (i == anchor) {
        addHotspots(slice, losses);
      } else {
        String name = slice.name().isBlank() ? "slice" : slice.name();
        NavigableMap<Integer, Mark> track = new TreeMap<>();
        slice.keys().forEach(key -> track.put(key.frame(), markOf(name, key)));
        tracks.add(track);
      }
    }
  }

  /** The first slice with a pivot, unless another with one is named for the job; or -1. */
  private static int anchorOf(List<AseSlice> slices) {
    return IntStream.range(0, slices.size())
        .filter(i -> slices.get(i).keys().stream().anyMatch(key -> pivotOf(key) != null))
        .boxed()
        .min(
            Comparator.comparing((Integer i) -> !isNamedAsHotspot(slices.get(i)))
                .thenComparing(i -> i))
        .orElse(-1);
  }

  private static boolean isNamedAsHotspot(AseSlice slice) {
    return HOTSPOT_NAMES.contains(slice.name().strip().toLowerCase(Locale.ROOT));
  }

  private void addHotspots(AseSlice slice, AsepriteLosses losses) {
    for (AseSlice.Key key : slice.keys()) {
      Point pivot = pivotOf(key);
      if (pivot != null) {
        hotspots.put(key.frame(), pivot);
        if (!isNamedAsHotspot(slice) && !key.bounds().size().equals(PIXEL)) {
          losses.add(Loss.HOTSPOT_BOUNDS, slice.name());
        }
      }
    }
  }

  private static @Nullable Point pivotOf(AseSlice.Key key) {
    Point pivot = key.pivot();
    Rect bounds = key.bounds();
    return pivot == null || bounds.isEmpty() ? null : pivot.plus(bounds.x(), bounds.y());
  }

  private static Mark markOf(String name, AseSlice.Key key) {
    Rect bounds = key.bounds();
    Point pivot = pivotOf(key);
    boolean noBox = bounds.isEmpty() || (pivot != null && bounds.size().equals(PIXEL));
    return new Mark(
        noBox ? null : new Box(name, bounds.x(), bounds.y(), bounds.width(), bounds.height()),
        pivot == null ? null : new NamedPoint(name, pivot));
  }

  Frame onto(Frame frame, int index) {
    Cancellation.stopIfInterrupted();
    List<Mark> marks =
        tracks.stream()
            .map(track -> track.floorEntry(index))
            .filter(Objects::nonNull)
            .map(Map.Entry::getValue)
            .toList();
    Frame marked =
        frame
            .withBoxes(marks.stream().map(Mark::box).filter(Objects::nonNull).toList())
            .withPoints(marks.stream().map(Mark::point).filter(Objects::nonNull).toList());
    if (hotspots.isEmpty()) {
      return marked;
    }
    // Where the slice is hidden or yet to come, a hotspot at the corner would make the art jump.
    return marked.withHotspot(
        Objects.requireNonNullElse(hotspots.floorEntry(index), hotspots.firstEntry()).getValue());
  }
}
