package framewalk.slicing.clips;

import framewalk.analysis.Feet;
import framewalk.analysis.Pictures;
import framewalk.edit.HotspotPreset;
import framewalk.edit.Hotspots;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives new clips their first hotspot. */
public final class InitialHotspots {
  private InitialHotspots() {}

  /**
   * Clips of one frame size share one hotspot at the feet, so that the character does not hop when
   * its clip changes. In a clip of mixed sizes, each frame stands on its own.
   */
  public static List<Clip> onFeet(List<Clip> clips, Pictures pictures) {
    Map<Size, List<Frame>> framesBySize = new HashMap<>();
    for (Clip clip : clips) {
      clip.frames()
          .forEach(
              frame ->
                  framesBySize
                      .computeIfAbsent(frame.fullSize(), size -> new ArrayList<>())
                      .add(frame));
    }
    Map<Size, Point> feet = new HashMap<>();
    framesBySize.forEach(
        (size, frames) ->
            feet.put(
                size, Feet.of(frames, pictures).orElse(HotspotPreset.BOTTOM.in(size).rounded())));
    return clips.stream().map(clip -> stand(clip, feet)).toList();
  }

  private static Clip stand(Clip clip, Map<Size, Point> feet) {
    Point shared = feet.getOrDefault(Hotspots.frameSize(clip), Point.ORIGIN);
    return clip.withHotspot(shared)
        .withEachFrame(
            frame -> {
              Point own = feet.get(frame.fullSize());
              return shared.equals(own) ? frame : frame.withHotspot(own);
            });
  }
}
