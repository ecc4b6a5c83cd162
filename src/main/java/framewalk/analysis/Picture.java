package framewalk.analysis;

import framewalk.image.codec.CompactPixels;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Sprite;

/**
 * A sheet as it is shown, with its layers and colour key applied.
 *
 * @param image clear outside its core
 */
public record Picture(CompactPixels image, ArtMask mask) {
  public static Picture of(Pixels pixels) {
    CompactPixels compact = CompactPixels.of(pixels);
    return of(compact.showsOnlyCore() ? compact : CompactPixels.uncompacted(pixels));
  }

  public static Picture of(CompactPixels image) {
    CompactPixels shown = image.showsOnlyCore() ? image : CompactPixels.uncompacted(image.whole());
    return new Picture(shown, new ArtMask(shown));
  }

  public Size size() {
    return image.size();
  }

  public Rect bounds() {
    return Rect.of(size());
  }

  /** The area at its own size, with the hotspot at its top left corner. */
  public Sprite sprite(Rect area) {
    return Sprite.of(image.corePixels(), within(image.core(), area));
  }

  /** The frame as its clip shows it. */
  public Sprite sprite(Clip clip, Frame frame) {
    return Sprite.of(image.corePixels(), clip, frame.withArea(within(image.core(), frame.area())));
  }

  /** The same with the colours that clear pixels hide, which exports keep. It may be slower. */
  public Sprite exactSprite(Clip clip, Frame frame) {
    if (!image.hasColorOutsideCore(frame.area())) {
      return sprite(clip, frame);
    }
    Rect part = frame.area().intersection(bounds());
    return Sprite.of(image.crop(part), clip, frame.withArea(within(part, frame.area())));
  }

  private static Rect within(Rect part, Rect area) {
    return area.moved(-part.x(), -part.y());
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
