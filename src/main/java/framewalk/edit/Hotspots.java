package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Edits to a clip's hotspot. The artist sees it after the flip; the clip stores it before. */
public final class Hotspots {
  private Hotspots() {}

  /** The size that the clip's hotspot is measured in: its first frame's that is not blank. */
  public static Size frameSize(Clip clip) {
    return clip.frames().stream()
        .map(Frame::fullSize)
        .filter(size -> size.width() > 0 && size.height() > 0)
        .findFirst()
        .orElse(new Size(0, 0));
  }

  public static Point shown(Clip clip) {
    Size size = frameSize(clip);
    return clip.flip().mirrorHotspot(clip.hotspot(), size.width(), size.height());
  }

  /** Moves the clip's hotspot, and its frames' own by as much, so that they stay aligned. */
  public static Clip withShown(Clip clip, Point shown) {
    Size size = frameSize(clip);
    Point stored = clip.flip().mirrorHotspot(shown, size.width(), size.height());
    double dx = stored.x() - clip.hotspot().x();
    double dy = stored.y() - clip.hotspot().y();
    return clip.withHotspot(stored)
        .withEachFrame(
            frame -> {
              Point own = frame.hotspot();
              return own == null ? frame : frame.withHotspot(own.plus(dx, dy));
            });
  }

  public static Clip withPreset(Clip clip, HotspotPreset preset) {
    return withShown(clip, preset.in(frameSize(clip)));
  }

  /** Puts the hotspot on a point of the art, given in the unflipped frame. */
  public static Clip onArt(Clip clip, Point point) {
    Size size = frameSize(clip);
    return withShown(clip, clip.flip().mirror(point, size.width(), size.height()));
  }

  /**
   * Gives each frame its stored hotspot. The commonest becomes the clip's, so few need their own.
   */
  public static Clip withFrameHotspots(Clip clip, List<Point> hotspots) {
    Point shared =
        hotspots.stream()
            .collect(
                Collectors.groupingBy(point -> point, LinkedHashMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(clip.hotspot());
    return clip.withHotspot(shared)
        .withFrames(
            IntStream.range(0, hotspots.size())
                .mapToObj(
                    i ->
                        clip.frames()
                            .get(i)
                            .withHotspot(hotspots.get(i).equals(shared) ? null : hotspots.get(i)))
                .toList());
  }

  /** After frames have changed size: each hotspot that sat on a preset goes to that preset. */
  static Clip followPresets(Clip before, Clip after) {
    List<Frame> frames = new ArrayList<>(after.frames());
    for (int i = 0; i < Math.min(frames.size(), before.frames().size()); i++) {
      Frame frame = frames.get(i);
      Point own = frame.hotspot();
      if (own != null) {
        frames.set(
            i, frame.withHotspot(follow(own, before.frames().get(i).fullSize(), frame.fullSize())));
      }
    }
    return after
        .withFrames(frames)
        .withHotspot(follow(after.hotspot(), frameSize(before), frameSize(after)));
  }

  private static Point follow(Point point, Size from, Size to) {
    if (from.width() == 0) {
      return point;
    }
    return HotspotPreset.at(point, from).map(preset -> preset.in(to)).orElse(point);
  }
}
