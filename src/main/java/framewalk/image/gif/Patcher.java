package framewalk.image.gif;

import static java.util.Objects.requireNonNull;

import framewalk.image.codec.Animation;
import framewalk.model.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns an animation's pictures into patches.
 *
 * <p>A patch is the rectangle that differs from what is on the canvas. No patch can make a pixel
 * clear again, so where the next picture needs that, the rectangle grows to hold those pixels and
 * is wiped after it has been shown.
 */
final class Patcher {
  private static final int LONGEST_DELAY = 0xFFFF;
  private static final long NANOS_A_HUNDREDTH = 10_000_000;

  private final Compressor compressor;
  private boolean begun;
  private @Nullable Indexed first;
  private @Nullable Indexed shown;
  private int shownFor;
  private Indexed canvas;

  private Patcher(Animation animation) {
    compressor = new Compressor(animation.scale());
    canvas = Indexed.blank(animation.size());
  }

  /** Steps that look alike become one patch. */
  static List<Patch> patchesOf(Animation animation, GifPalette palette) {
    Patcher patcher = new Patcher(animation);
    List<Animation.Step> steps = animation.steps();
    Batches.forEach(
        animation,
        step -> palette.index(steps.get(step).picture().get()),
        (next, step) -> patcher.show(next, delayOf(steps.get(step))));
    Indexed last = requireNonNull(patcher.shown);
    // Not every viewer wipes the canvas before it starts again.
    patcher.add(last, patcher.shownFor, animation.loops() ? requireNonNull(patcher.first) : last);
    return patcher.compressor.finish();
  }

  private void show(Indexed next, int delay) {
    if (shown == null) {
      first = next;
    } else if (!next.looksLike(shown) || shownFor + delay > LONGEST_DELAY) {
      add(shown, shownFor, next);
      shownFor = 0;
    }
    shown = next;
    shownFor += delay;
  }

  private static int delayOf(Animation.Step step) {
    return (int) (step.nanos() / NANOS_A_HUNDREDTH);
  }

  private void add(Indexed picture, int delay, Indexed next) {
    Rect vanishing = picture.vanishingIn(next);
    // Programs that show a GIF as a still take its first patch for the whole.
    Rect changed = begun ? picture.changesFrom(canvas) : Rect.of(picture.size());
    begun = true;
    Rect needed = changed.union(vanishing);
    Rect area = needed.isEmpty() ? new Rect(0, 0, 1, 1) : needed;
    boolean wiped = !vanishing.isEmpty();
    compressor.add(new Compressor.Draft(area, picture.crop(area), canvas.crop(area), delay, wiped));
    canvas = wiped ? picture.cleared(area) : picture;
  }
}
