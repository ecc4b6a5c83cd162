package framewalk.formats;

import framewalk.analysis.Pictures;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.render.Renderer;

/** Draws a clip's frames as pictures of one size, with their hotspots on the same pixel. */
public final class ClipCanvas {
  private final Clip clip;
  private final Pictures pictures;
  private final ExportOptions options;
  private final Rect bounds;

  public ClipCanvas(Clip clip, Pictures pictures, ExportOptions options) {
    // Adding light needs a scene to add it to, so a picture of the sprite alone is drawn plainly.
    this.clip = clip.withLook(clip.look().withBlend(Blend.ALPHA));
    this.pictures = pictures;
    this.options = options;
    Rect wanted =
        options.picture().crop() ? pictures.artBounds(clip) : FrameGeometry.clipBounds(clip);
    bounds = wanted.isEmpty() ? new Rect(0, 0, 1, 1) : wanted;
    double area = (double) bounds.width() * bounds.height() * options.scale() * options.scale();
    if (area > Limits.PIXELS) {
      throw new FramewalkException(
          "clip \""
              + clip.name()
              + "\" is "
              + bounds.size()
              + ", which at scale "
              + options.scale()
              + " is over the limit of 268 million pixels; use a smaller scale");
    }
  }

  public Pixels draw(int frameIndex) {
    int scale = options.scale();
    Pixels canvas = new Pixels(bounds.width() * scale, bounds.height() * scale);
    canvas.fill(canvas.bounds(), options.picture().background());
    double x = (double) -bounds.x() * scale;
    double y = (double) -bounds.y() * scale;
    pictures
        .sprite(clip, clip.frames().get(frameIndex))
        .ifPresent(sprite -> new Renderer(canvas).draw(sprite.at(x, y, 0, scale, scale)));
    return canvas;
  }
}
