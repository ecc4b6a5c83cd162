package framewalk.image.gif;

import framewalk.image.Animation;
import framewalk.image.Cancellation;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.List;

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

  private final List<Patch> patches = new ArrayList<>();
  private final Lzw lzw = new Lzw();
  private final int scale;
  private Indexed canvas;

  private Patcher(Size size, int scale) {
    this.scale = scale;
    canvas = Indexed.blank(size);
  }

  /** Steps that look alike become one patch. */
  static List<Patch> patchesOf(Animation animation, Palette palette) {
    Patcher patcher = new Patcher(animation.size(), animation.scale());
    List<Animation.Step> steps = animation.steps();
    Indexed first = palette.index(steps.get(0).picture().get());
    Indexed picture = first;
    int delay = delayOf(steps.get(0));
    for (Animation.Step step : steps.subList(1, steps.size())) {
      Cancellation.stopIfInterrupted();
      Indexed next = palette.index(step.picture().get());
      if (!next.looksLike(picture) || delay + delayOf(step) > LONGEST_DELAY) {
        patcher.add(picture, delay, next);
        picture = next;
        delay = 0;
      }
      delay += delayOf(step);
    }
    // Not every viewer wipes the canvas before it starts again.
    patcher.add(picture, delay, animation.loops() ? first : picture);
    return patcher.patches;
  }

  private static int delayOf(Animation.Step step) {
    return (int) (step.nanos() / NANOS_A_HUNDREDTH);
  }

  private void add(Indexed picture, int delay, Indexed next) {
    Rect vanishing = picture.vanishingIn(next);
    // Programs that show a GIF as a still take its first patch for the whole.
    Rect changed = patches.isEmpty() ? Rect.of(picture.size()) : picture.changesFrom(canvas);
    Rect needed = changed.union(vanishing);
    Rect area = needed.isEmpty() ? new Rect(0, 0, 1, 1) : needed;
    boolean wiped = !vanishing.isEmpty();
    patches.add(new Patch(area, compress(picture.crop(area), canvas.crop(area)), delay, wiped));
    canvas = wiped ? picture.cleared(area) : picture;
  }

  /** An unchanged pixel may be drawn again or left clear, and which packs better varies. */
  private Codes compress(Indexed whole, Indexed before) {
    if (before.looksLike(Indexed.blank(before.size()))) {
      return lzw.compress(whole, whole, scale);
    }
    Indexed bare = whole.withoutRepeatsOf(before);
    return cheaper(
        cheaper(lzw.compress(whole, bare, scale), lzw.compress(bare, whole, scale)),
        lzw.compress(whole.withRunsOnlyOf(before), whole, scale));
  }

  private static Codes cheaper(Codes one, Codes other) {
    return one.cost() <= other.cost() ? one : other;
  }
}
