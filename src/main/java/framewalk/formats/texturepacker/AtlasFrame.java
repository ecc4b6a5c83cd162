package framewalk.formats.texturepacker;

import framewalk.formats.write.PackedClips;
import framewalk.json.JsonText;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.FrameGeometry;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A packed frame as Phaser and PixiJS are told of it. All the frames of a clip get one full size
 * and one anchor, so a sprite's bounds and physics body keep still while its hotspot moves in the
 * art.
 *
 * @param canvas that full size, measured from the sprite's position
 */
record AtlasFrame(String name, Clip clip, Frame frame, Rect canvas) {
  /** The clip's frames, named by the prefix, the clip and their index. */
  static List<AtlasFrame> of(String prefix, Clip clip) {
    Rect canvas = FrameGeometry.clipBounds(clip);
    return IntStream.range(0, clip.frames().size())
        .mapToObj(
            i -> new AtlasFrame(prefix + clip.name() + "_" + i, clip, clip.frames().get(i), canvas))
        .toList();
  }

  /** Every clip's frames, sorted into the atlas's pages. */
  static List<List<AtlasFrame>> byPage(String prefix, PackedClips packed) {
    List<List<AtlasFrame>> pages = new ArrayList<>();
    packed.pages().forEach(page -> pages.add(new ArrayList<>()));
    for (Clip clip : packed.clips()) {
      Cancellation.stopIfInterrupted();
      of(prefix, clip).forEach(each -> pages.get(each.frame().sheet()).add(each));
    }
    return pages;
  }

  double milliseconds() {
    return frame.hold() * 1000 / clip.fps();
  }

  JsonText.Members entry() {
    Rect place = FrameGeometry.storedBounds(clip, frame).moved(-canvas.x(), -canvas.y());
    JsonText anchor =
        JsonText.object()
            .put("x", (double) -canvas.x() / canvas.width())
            .put("y", (double) -canvas.y() / canvas.height());
    return FrameEntries.write(frame.area(), place, canvas.size()).put("anchor", anchor);
  }

  /** Adds the frame's events, boxes and points to the object. */
  JsonText.Members withGameData(JsonText.Members json) {
    return GameData.write(json, frame, clip.hotspotOf(frame));
  }
}
