package framewalk.slicing.clips;

import framewalk.analysis.Picture;
import framewalk.image.codec.CompactPixels;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Cells of one flat colour, which artists and tools put where a sheet has no frame. */
public final class Filler {
  /** A filler may be drawn a little inside its cell. */
  private static final double LEAST_COVER = 0.75;

  private Filler() {}

  /**
   * The areas of the clips' frames that are filler. None if all the art is flat, as swatches are.
   */
  public static Set<Rect> among(List<Clip> clips, Picture picture) {
    Set<Rect> filler = new HashSet<>();
    boolean drawn = false;
    for (Clip clip : clips) {
      for (Frame frame : clip.frames()) {
        Rect cell = frame.area();
        Rect art = picture.mask().artBounds(cell);
        if (!isFlat(art, picture.image())) {
          drawn = true;
        } else if ((double) art.width() * art.height()
            >= LEAST_COVER * cell.width() * cell.height()) {
          filler.add(cell);
        }
      }
    }
    return drawn ? filler : Set.of();
  }

  /** The clips less those frames, and less the blanks that then end them. */
  public static List<Clip> removed(List<Clip> clips, Set<Rect> filler, CutSheet sheet) {
    List<Clip> kept = new ArrayList<>();
    for (Clip clip : clips) {
      List<Frame> frames =
          clip.frames().stream().filter(frame -> !filler.contains(frame.area())).toList();
      frames = sheet.used(frames.size(), frames::get);
      if (!frames.isEmpty()) {
        kept.add(clip.withFrames(frames));
      }
    }
    return kept;
  }

  private static boolean isFlat(Rect area, CompactPixels image) {
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        if (image.get(x, y) != image.get(area.x(), area.y())) {
          return false;
        }
      }
    }
    return true;
  }
}
