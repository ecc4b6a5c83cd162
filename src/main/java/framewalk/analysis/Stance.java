package framewalk.analysis;

import framewalk.edit.HotspotPreset;
import framewalk.edit.Hotspots;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Puts hotspots between a character's feet, wherever in its frames it stands. */
public final class Stance {
  /** Enough of a clip's frames to judge by, however many there are. */
  private static final int SAMPLES = 64;

  /** The feet are the lowest part of the art: its height divided by this. */
  private static final int FEET_IN_HEIGHT = 6;

  private record Span(double left, double right) {
    double middle() {
      return (left + right) / 2;
    }
  }

  /** One frame's art, in the terms of its clip's hotspot. */
  private record Footing(Span feet, Span body, double bottom) {}

  private Stance() {}

  /**
   * The clips with their hotspots at the feet. Clips of one frame size share a hotspot, so that the
   * character does not hop when its clip changes, unless that would be beside a clip's art. Slow.
   */
  public static Map<Clip, Clip> atFeet(List<Clip> clips, Pictures pictures) {
    Map<Clip, Clip> standing = new HashMap<>();
    for (List<Clip> group :
        clips.stream().collect(Collectors.groupingBy(Stance::groupOf)).values()) {
      List<List<Footing>> footings =
          group.stream().map(clip -> footingsOf(clip, pictures)).toList();
      List<Footing> all = footings.stream().flatMap(List::stream).toList();
      Size size = Hotspots.frameSize(group.get(0));
      Point shared = all.isEmpty() ? HotspotPreset.BOTTOM.in(size).rounded() : between(all, size);
      for (int i = 0; i < group.size(); i++) {
        List<Footing> own = footings.get(i);
        Point feet = own.isEmpty() || isUnder(own, shared) ? shared : between(own, size);
        standing.put(group.get(i), Hotspots.onArt(group.get(i), feet));
      }
    }
    return standing;
  }

  /** Frames with hotspots of their own, such as loose sprites, share nothing with other clips. */
  private static Object groupOf(Clip clip) {
    return clip.frames().stream().anyMatch(frame -> frame.hotspot() != null)
        ? clip.name()
        : Hotspots.frameSize(clip);
  }

  private static boolean isUnder(List<Footing> footings, Point point) {
    Span body = usual(footings, Footing::body);
    return point.x() >= body.left() && point.x() <= body.right();
  }

  /**
   * On the commonest lowest row, since a jump lifts the feet and a weapon reaches below them. The
   * frame's centre is kept if it is well between the feet: the artist has drawn round it.
   */
  private static Point between(List<Footing> footings, Size frame) {
    Map<Double, List<Footing>> byBottom = new TreeMap<>(Comparator.reverseOrder());
    footings.forEach(
        each -> byBottom.computeIfAbsent(each.bottom(), y -> new ArrayList<>()).add(each));
    List<Footing> grounded =
        Collections.max(byBottom.values(), Comparator.comparingInt(List::size));
    Span feet = usual(grounded, Footing::feet);
    int centre = frame.width() / 2;
    boolean centred =
        Math.abs(centre - feet.middle()) <= Math.max(1, (feet.right() - feet.left()) / 4);
    return new Point(centred ? centre : feet.middle(), grounded.get(0).bottom()).rounded();
  }

  private static Span usual(List<Footing> footings, Function<Footing, Span> part) {
    return new Span(
        median(footings.stream().map(part).mapToDouble(Span::left)),
        median(footings.stream().map(part).mapToDouble(Span::right)));
  }

  private static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  private static List<Footing> footingsOf(Clip clip, Pictures pictures) {
    List<Footing> footings = new ArrayList<>();
    for (int i = 0; i < clip.frames().size(); i += 1 + clip.frames().size() / SAMPLES) {
      Cancellation.stopIfInterrupted();
      Frame frame = clip.frames().get(i);
      Point own = clip.hotspotOf(frame);
      Point shift = clip.hotspot().plus(-own.x(), -own.y());
      VisibleArt.of(frame, pictures)
          .filter(art -> !art.bounds().isEmpty())
          .ifPresent(art -> footings.add(footingOf(art, shift)));
    }
    return footings;
  }

  private static Footing footingOf(VisibleArt art, Point shift) {
    Rect bounds = art.bounds();
    int height = Math.max(1, bounds.height() / FEET_IN_HEIGHT);
    Rect feet =
        new ArtMask(art.pixels())
            .artBounds(new Rect(0, bounds.height() - height, bounds.width(), height));
    double left = bounds.x() + shift.x();
    return new Footing(
        new Span(left + feet.x(), left + feet.right()),
        new Span(left, left + bounds.width()),
        bounds.bottom() + shift.y());
  }
}
