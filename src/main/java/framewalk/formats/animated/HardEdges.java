package framewalk.formats.animated;

import framewalk.formats.ExportRequest;
import framewalk.image.Animation;
import framewalk.image.Cancellation;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes every pixel opaque or clear, which is all that a GIF can show. */
final class HardEdges {
  private static final int OPAQUE = 0xFF000000;

  private HardEdges() {}

  /** Whether any picture of the export will have a partly transparent pixel. */
  static boolean areNeeded(ExportRequest request) {
    int background = request.options().picture().background();
    if (background >>> 24 != 0) {
      return isSoft(background);
    }
    for (Clip clip : request.clips()) {
      Integer tint = clip.look().tint();
      if (tint != null && isSoft(tint)) {
        return true;
      }
      for (Frame frame : clip.frames()) {
        Cancellation.stopIfInterrupted();
        if (hasSoftPixel(request.pictures().of(frame).orElseThrow().pixels(), frame.area())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean hasSoftPixel(Pixels sheet, Rect area) {
    Rect inside = area.intersection(sheet.bounds());
    int[] argb = sheet.argb();
    for (int y = inside.y(); y < inside.bottom(); y++) {
      int row = y * sheet.width();
      for (int at = row + inside.x(), end = row + inside.right(); at < end; at++) {
        if (isSoft(argb[at])) {
          return true;
        }
      }
    }
    return false;
  }

  /** Soft pixels are blended with the matte, or with none go to whichever is nearer. */
  static Animation applied(Animation animation, @Nullable Integer matte) {
    List<Animation.Step> steps = new ArrayList<>();
    for (Animation.Step step : animation.steps()) {
      steps.add(new Animation.Step(() -> harden(step.picture().get(), matte), step.nanos()));
    }
    return animation.withSteps(steps);
  }

  private static Pixels harden(Pixels picture, @Nullable Integer matte) {
    int[] argb = picture.argb();
    for (int at = 0; at < argb.length; at++) {
      if (isSoft(argb[at])) {
        argb[at] = matte == null ? nearer(argb[at]) : blended(argb[at], matte);
      }
    }
    return picture;
  }

  private static int nearer(int color) {
    return color >>> 24 < 128 ? 0 : OPAQUE | color;
  }

  private static int blended(int color, int matte) {
    int alpha = color >>> 24;
    int blend = OPAQUE;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = ((color >> shift) & 0xFF) * alpha + ((matte >> shift) & 0xFF) * (255 - alpha);
      blend |= ((sum + 127) / 255) << shift;
    }
    return blend;
  }

  private static boolean isSoft(int color) {
    // Adding 1 takes an alpha of 255 to 0, so one comparison rules out both ends.
    return (color + (1 << 24)) >>> 24 > 1;
  }
}
