package framewalk.analysis;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import java.util.List;
import java.util.Optional;

/**
 * A copy of all that a frame shows, upright, with no flip or tint.
 *
 * @param bounds where the pixels lie in the full frame; empty if the frame is clear
 */
public record VisibleArt(Pixels pixels, Rect bounds) {
  /** Empty if the frame's sheet could not be read. */
  public static Optional<VisibleArt> of(Frame frame, Pictures pictures) {
    Clip plain = Clip.of("art", List.of());
    Frame unmoved = frame.withHotspot(null);
    return pictures
        .sprite(plain, unmoved)
        .map(
            sprite -> {
              Rect bounds = pictures.artBounds(plain, unmoved);
              Pixels pixels = new Pixels(bounds.width(), bounds.height());
              new Renderer(pixels).draw(sprite.at(-bounds.x(), -bounds.y()));
              return new VisibleArt(pixels, bounds);
            });
  }
}
