package framewalk.formats.animated;

import framewalk.formats.write.ClipCanvas;
import framewalk.formats.write.ExportRequest;
import framewalk.image.codec.CompactPixels;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;

/** Finds pixels that are neither opaque nor clear, which a GIF cannot show. */
final class SoftPixels {

  private SoftPixels() {}

  /** Whether any picture of the export will have a partly transparent pixel. */
  static boolean areIn(ExportRequest request) {
    int background = request.options().get(ClipCanvas.BACKGROUND);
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
        CompactPixels image = request.pictures().of(frame).orElseThrow().image();
        Rect area = frame.area().moved(-image.core().x(), -image.core().y());
        if (hasSoftPixel(image.corePixels(), area)) {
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
      if (hasSoftPixel(argb, row + inside.x(), row + inside.right())) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasSoftPixel(int[] argb, int from, int to) {
    for (int at = from; at < to; at++) {
      if (isSoft(argb[at])) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSoft(int color) {
    // Adding 1 takes an alpha of 255 to 0, so one comparison rules out both ends.
    return (color + (1 << 24)) >>> 24 > 1;
  }
}
