package framewalk.analysis;

import framewalk.edit.Hotspots;
import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.List;

/** Ways to give every frame of a clip a hotspot on the same part of its art. Slow on long clips. */
public enum Alignment {
  /** Under the lowest art, below the centre of its weight. */
  FEET,
  /** At the centre of the art's weight. */
  CENTRE,
  /** Starting at the first frame's feet, wherever each frame best covers the one before. */
  MATCH;

  /** A frame with no art keeps its hotspot. */
  public Clip applyTo(Clip clip, Pictures pictures) {
    List<Point> hotspots = new ArrayList<>(clip.frames().stream().map(clip::hotspotOf).toList());
    List<Integer> drawn = new ArrayList<>();
    FrameArt first = null;
    FrameArt previous = null;
    for (int i = 0; i < hotspots.size(); i++) {
      Cancellation.stopIfInterrupted();
      FrameArt pose = FrameArt.of(clip.frames().get(i), pictures).orElse(null);
      if (pose != null) {
        hotspots.set(
            i,
            this == MATCH && previous != null
                ? carried(hotspots.get(drawn.get(drawn.size() - 1)), previous, pose)
                : anchorOf(pose));
        drawn.add(i);
        first = first == null ? pose : first;
        previous = pose;
      }
    }
    if (this == MATCH
        && clip.mode().loop()
        && !clip.mode().pingPong()
        && first != null
        && previous != null) {
      closeLoop(
          hotspots, drawn, carried(hotspots.get(drawn.get(drawn.size() - 1)), previous, first));
    }
    return Hotspots.withFrameHotspots(clip, hotspots);
  }

  private Point anchorOf(FrameArt pose) {
    Point centre = pose.centre();
    return new Point(centre.x(), this == CENTRE ? centre.y() : pose.bounds().bottom()).rounded();
  }

  private static Point carried(Point hotspot, FrameArt from, FrameArt to) {
    Point shift = to.shiftFrom(from);
    return hotspot.plus(shift.x(), shift.y());
  }

  /**
   * Small errors add up round a loop. Shared out over it, they make no jump where it starts again.
   */
  private static void closeLoop(List<Point> hotspots, List<Integer> drawn, Point cameRoundTo) {
    Point start = hotspots.get(drawn.get(0));
    for (int n = 1; n < drawn.size(); n++) {
      double share = (double) n / drawn.size();
      Point corrected =
          hotspots
              .get(drawn.get(n))
              .plus((start.x() - cameRoundTo.x()) * share, (start.y() - cameRoundTo.y()) * share);
      hotspots.set(drawn.get(n), corrected.rounded());
    }
  }
}
