package framewalk.image.codec;

import framewalk.model.Size;
import framewalk.render.Pixels;
import java.util.List;
import java.util.function.Supplier;

/**
 * What an animated image shows. Each picture is drawn when it is asked for and enlarged as it is
 * written, so neither a long nor a large animation has to fit in memory.
 *
 * @param size that of every picture, before it is enlarged
 * @param scale how many pixels wide each pixel becomes
 */
public record Animation(Size size, int scale, List<Step> steps, boolean loops) {
  /** A way to draw a picture, and how long it shows. */
  public record Step(Supplier<Pixels> picture, long nanos) {}

  public Animation withSteps(List<Step> steps) {
    return new Animation(size, scale, steps, loops);
  }
}
