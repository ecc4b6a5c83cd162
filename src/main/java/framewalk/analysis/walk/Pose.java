package framewalk.analysis.walk;

import framewalk.analysis.Picture;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import java.util.List;

/** A frame's pixels as its clip shows them, from the sprite's position. A view, not a copy. */
public final class Pose {
  /** Shows nothing. */
  public static final Pose BLANK =
      new Pose(Clip.of("blank", List.of()), Frame.of(Rect.EMPTY), Picture.of(new Pixels(0, 0)));

  private final Pixels sheet;
  private final Frame frame;
  private final Flip flip;
  private final Rect stored;
  private final Rect art;

  Pose(Clip clip, Frame frame, Picture picture) {
    this.frame = frame;
    sheet = picture.pixels();
    flip = clip.flip();
    stored = FrameGeometry.storedBounds(clip, frame);
    Rect upright = picture.uprightArt(frame);
    art = upright.isEmpty() ? Rect.EMPTY : FrameGeometry.shownBounds(clip, frame, upright);
  }

  /** The smallest rectangle round the visible pixels. */
  public Rect art() {
    return art;
  }

  public boolean isBlank() {
    return art.isEmpty();
  }

  /** The colour at a place; 0 wherever nothing shows. */
  public int at(int x, int y) {
    if (x < art.x() || y < art.y() || x >= art.right() || y >= art.bottom()) {
      return 0;
    }
    int across = flip.x() ? stored.right() - 1 - x : x - stored.x();
    int down = flip.y() ? stored.bottom() - 1 - y : y - stored.y();
    Rect area = frame.area();
    int color =
        switch (frame.rotation()) {
          case 90 -> sheet.get(area.right() - 1 - down, area.y() + across);
          case 180 -> sheet.get(area.right() - 1 - across, area.bottom() - 1 - down);
          case 270 -> sheet.get(area.x() + down, area.bottom() - 1 - across);
          default -> sheet.get(area.x() + across, area.y() + down);
        };
    return color >>> 24 == 0 ? 0 : color;
  }

  /** Whether both show the same pixels in the same places. */
  public boolean looksLike(Pose other) {
    if (this == other || !art.equals(other.art)) {
      return this == other;
    }
    for (int y = art.y(); y < art.bottom(); y++) {
      for (int x = art.x(); x < art.right(); x++) {
        if (at(x, y) != other.at(x, y)) {
          return false;
        }
      }
    }
    return true;
  }
}
