package framewalk.image.png;

import framewalk.image.codec.Animation;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Encodes an animation as an RGBA APNG. After the first, a frame is the rectangle that changed, and
 * replaces what was there, alpha included; so nothing has to be disposed of.
 */
public final class ApngEncoder {
  private static final int LARGEST_TERM = 0xFFFF;
  private static final long NANOS_A_SECOND = 1_000_000_000;

  private final ByteArrayOutputStream file;
  private final int scale;
  private int chunkNumber;

  private ApngEncoder(Size size, int scale) {
    this.file = PngEncoder.begin(size.width() * scale, size.height() * scale);
    this.scale = scale;
  }

  /** No step may last over 65,535 seconds. */
  public static byte[] encode(Animation animation) {
    return new ApngEncoder(animation.size(), animation.scale()).write(animation);
  }

  private byte[] write(Animation animation) {
    ByteBuffer counts = ByteBuffer.allocate(8).putInt(animation.steps().size());
    PngEncoder.putChunk(file, "acTL", counts.putInt(animation.loops() ? 0 : 1).array());
    Pixels before = null;
    for (Animation.Step step : animation.steps()) {
      Cancellation.stopIfInterrupted();
      Pixels picture = step.picture().get();
      Rect area = before == null ? picture.bounds() : changedArea(before, picture);
      putControl(area, step.nanos());
      byte[] rows = PngEncoder.compress(enlarged(picture, area));
      if (before == null) {
        PngEncoder.putChunk(file, "IDAT", rows);
      } else {
        ByteBuffer data = ByteBuffer.allocate(4 + rows.length).putInt(chunkNumber++);
        PngEncoder.putChunk(file, "fdAT", data.put(rows).array());
      }
      before = picture;
    }
    return PngEncoder.end(file);
  }

  private void putControl(Rect area, long nanos) {
    ByteBuffer control = ByteBuffer.allocate(26).putInt(chunkNumber++);
    control.putInt(area.width() * scale).putInt(area.height() * scale);
    control.putInt(area.x() * scale).putInt(area.y() * scale);
    putSeconds(control, nanos);
    PngEncoder.putChunk(file, "fcTL", control.array());
  }

  /** Follows the continued fraction as far as its terms fit, which finds 1/12 in 83,333,333 ns. */
  private static void putSeconds(ByteBuffer control, long nanos) {
    long numerator = 1;
    long denominator = 0;
    long earlierNumerator = 0;
    long earlierDenominator = 1;
    long dividend = nanos;
    long divisor = NANOS_A_SECOND;
    while (divisor > 0) {
      long nextNumerator = dividend / divisor * numerator + earlierNumerator;
      long nextDenominator = dividend / divisor * denominator + earlierDenominator;
      if (Math.max(nextNumerator, nextDenominator) > LARGEST_TERM) {
        break;
      }
      earlierNumerator = numerator;
      earlierDenominator = denominator;
      numerator = nextNumerator;
      denominator = nextDenominator;
      long remainder = dividend % divisor;
      dividend = divisor;
      divisor = remainder;
    }
    control.putShort((short) numerator).putShort((short) denominator);
  }

  /** At least one pixel, as a frame cannot be empty. */
  private static Rect changedArea(Pixels before, Pixels after) {
    Rect area = Rect.EMPTY;
    int width = after.width();
    for (int y = 0; y < after.height(); y++) {
      int row = y * width;
      int left = Arrays.mismatch(before.argb(), row, row + width, after.argb(), row, row + width);
      if (left >= 0) {
        int right = width;
        while (before.get(right - 1, y) == after.get(right - 1, y)) {
          right--;
        }
        area = area.union(new Rect(left, y, right - left, 1));
      }
    }
    return area.isEmpty() ? new Rect(0, 0, 1, 1) : area;
  }

  private Pixels enlarged(Pixels picture, Rect area) {
    Pixels large = new Pixels(area.width() * scale, area.height() * scale);
    for (int y = 0; y < large.height(); y++) {
      for (int x = 0; x < large.width(); x++) {
        large.set(x, y, picture.get(area.x() + x / scale, area.y() + y / scale));
      }
    }
    return large;
  }
}
