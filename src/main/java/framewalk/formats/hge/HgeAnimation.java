package framewalk.formats.hge;

import framewalk.analysis.Pictures;
import framewalk.formats.write.EvenSteps;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.packing.PackingOptions;
import framewalk.playback.Schedule;
import framewalk.render.FrameGeometry;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A clip as HGE can play it: a run with one hotspot and one frame time.
 *
 * @param hotspot in a cell as it is shown, since a script's flip never mirrors it
 */
record HgeAnimation(Clip clip, Run run, double fps, PlayMode mode, Point hotspot) {
  static HgeAnimation of(Clip clip, Pictures pictures, PackingOptions packing) {
    Rect wanted = packing.trim() ? pictures.artBounds(clip) : untrimmedBounds(clip);
    Rect bounds = wanted.isEmpty() ? new Rect(0, 0, 1, 1) : wanted;
    Point hotspot = sharedFraction(clip).plus(-bounds.x(), -bounds.y());

    EvenSteps pass = EvenSteps.of(clip);
    List<Integer> oneWay = EvenSteps.of(clip.withMode(PlayMode.LOOP)).frames();
    return playsAs(oneWay, clip.mode(), pass.frames())
        ? new HgeAnimation(clip, Run.of(clip, oneWay, bounds), pass.fps(), clip.mode(), hotspot)
        : new HgeAnimation(
            clip,
            Run.of(clip, pass.frames(), bounds),
            pass.fps(),
            PlayMode.LOOP.withLoop(clip.mode().loop()),
            hotspot);
  }

  private static Rect untrimmedBounds(Clip clip) {
    return clip.frames().stream()
        .map(frame -> FrameGeometry.storedBounds(clip, frame))
        .reduce(FrameGeometry.clipBounds(clip), Rect::union);
  }

  /** Cells can shift frames only by whole pixels, so a fraction is kept only if all have it. */
  private static Point sharedFraction(Clip clip) {
    Set<Point> fractions =
        clip.frames().stream()
            .map(clip::shownHotspotOf)
            .map(exact -> exact.plus(-exact.rounded().x(), -exact.rounded().y()))
            .collect(Collectors.toSet());
    return fractions.size() == 1 ? fractions.iterator().next() : Point.ORIGIN;
  }

  /**
   * Whether HGE's own mode turns these cells into that pass. It does not when a ping-pong turns on
   * a repeated cell, or plays a single cell once, which HGE shows for two frame times.
   */
  private static boolean playsAs(List<Integer> cells, PlayMode mode, List<Integer> pass) {
    if (cells.size() == 1 && mode.pingPong() && !mode.loop()) {
      return false;
    }
    Clip even = Clip.of("cells", Collections.nCopies(cells.size(), Frame.of(Rect.EMPTY)));
    return Schedule.of(even.withMode(mode)).sequence().stream()
        .map(cells::get)
        .toList()
        .equals(pass);
  }
}
