package framewalk.image.gif;

import static java.nio.charset.StandardCharsets.US_ASCII;

import framewalk.image.Animation;
import framewalk.image.Cancellation;
import framewalk.model.Rect;
import java.io.ByteArrayOutputStream;
import java.util.List;

/**
 * Encodes an animation as a GIF.
 *
 * <p>A frame is the rectangle that differs from what is on the canvas. No frame can make a pixel
 * clear again, so where the next picture needs that, the rectangle grows to hold those pixels and
 * is wiped after it has been shown.
 */
public final class GifEncoder {
  /** The most pixels across or down. */
  public static final int LONGEST_SIDE = 0xFFFF;

  private static final int LONGEST_DELAY = 0xFFFF;
  private static final long NANOS_A_HUNDREDTH = 10_000_000;
  private static final int KEEP = 1;
  private static final int WIPE = 2;

  private final Animation animation;
  private final Palette palette;
  private final Lzw lzw = new Lzw();
  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private Indexed canvas;

  /** What the next frame must cover, changed or not. Viewers take the first for the whole. */
  private Rect leastArea;

  private GifEncoder(Animation animation) {
    this.animation = animation;
    ColorCounts counts = new ColorCounts();
    for (Animation.Step step : animation.steps()) {
      Cancellation.stopIfInterrupted();
      counts.add(step.picture().get());
    }
    palette = new Palette(counts);
    canvas = Indexed.blank(animation.size());
    leastArea = Rect.of(animation.size());
  }

  /** Every pixel must be opaque or clear, and each step whole hundredths of a second that fit. */
  public static byte[] encode(Animation animation) {
    return new GifEncoder(animation).write();
  }

  private byte[] write() {
    putHeader();
    List<Animation.Step> steps = animation.steps();
    Indexed first = palette.index(steps.get(0).picture().get());
    Indexed picture = first;
    int delay = delayOf(steps.get(0));
    for (Animation.Step step : steps.subList(1, steps.size())) {
      Cancellation.stopIfInterrupted();
      Indexed next = palette.index(step.picture().get());
      if (!next.looksLike(picture) || delay + delayOf(step) > LONGEST_DELAY) {
        putFrame(picture, delay, next);
        picture = next;
        delay = 0;
      }
      delay += delayOf(step);
    }
    // Not every viewer wipes the canvas before it starts again.
    putFrame(picture, delay, animation.loops() ? first : picture);
    file.write(';');
    return file.toByteArray();
  }

  private static int delayOf(Animation.Step step) {
    return (int) (step.nanos() / NANOS_A_HUNDREDTH);
  }

  private void putHeader() {
    file.writeBytes("GIF89a".getBytes(US_ASCII));
    putScaled(animation.size().width(), animation.size().height());
    putBytes(0xF0 | (palette.bits() - 1), Palette.CLEAR, 0);
    file.writeBytes(palette.table());
    if (animation.loops()) {
      putBytes('!', 0xFF, 11);
      file.writeBytes("NETSCAPE2.0".getBytes(US_ASCII));
      putBytes(3, 1, 0, 0, 0);
    }
  }

  private void putFrame(Indexed picture, int delay, Indexed next) {
    Rect vanishing = picture.vanishingIn(next);
    Rect needed = picture.changesFrom(canvas).union(vanishing).union(leastArea);
    Rect area = needed.isEmpty() ? new Rect(0, 0, 1, 1) : needed;
    int disposal = vanishing.isEmpty() ? KEEP : WIPE;
    // Every frame names the clear index, or some viewers would wipe to a colour.
    putBytes('!', 0xF9, 4, disposal << 2 | 1, delay, delay >> 8, Palette.CLEAR, 0);
    putBytes(',');
    putScaled(area.x(), area.y(), area.width(), area.height());
    putBytes(0);
    file.writeBytes(compress(picture.crop(area), canvas.crop(area)));
    canvas = disposal == WIPE ? picture.cleared(area) : picture;
    leastArea = Rect.EMPTY;
  }

  /** Leaving unchanged pixels clear makes long runs in some frames and breaks them up in others. */
  private byte[] compress(Indexed patch, Indexed before) {
    byte[] whole = lzw.compress(patch, animation.scale());
    if (before.looksLike(Indexed.blank(before.size()))) {
      return whole;
    }
    byte[] sparse = lzw.compress(patch.over(before), animation.scale());
    return sparse.length < whole.length ? sparse : whole;
  }

  private void putScaled(int... lengths) {
    for (int length : lengths) {
      int scaled = length * animation.scale();
      putBytes(scaled, scaled >> 8);
    }
  }

  private void putBytes(int... values) {
    for (int value : values) {
      file.write(value);
    }
  }
}
