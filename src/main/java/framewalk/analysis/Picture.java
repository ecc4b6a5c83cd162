package framewalk.analysis;

import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;

/** A sheet as it is shown, with its layers and colour key applied. */
public record Picture(Pixels pixels, ArtMask mask) {
  public static Picture of(Pixels pixels) {
    return new Picture(pixels, new ArtMask(pixels));
  }

  public Size size() {
    return pixels.size();
  }

  /** The visible part of a frame's stored pixels, measured in them once they are upright. */
  public Rect uprightArt(Frame frame) {
    Rect area = frame.area();
    Rect art = mask.artBounds(area);
    if (art.isEmpty()) {
      return art;
    }
    int left = art.x() - area.x();
    int top = art.y() - area.y();
    int right = area.right() - art.right();
    int bottom = area.bottom() - art.bottom();
    return switch (frame.rotation()) {
      case 90 -> new Rect(top, right, art.height(), art.width());
      case 180 -> new Rect(right, bottom, art.width(), art.height());
      case 270 -> new Rect(bottom, left, art.height(), art.width());
      default -> new Rect(left, top, art.width(), art.height());
    };
  }
}
