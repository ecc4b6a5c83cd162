package framewalk.image.codec;

import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.util.List;

/**
 * The frames of a GIF or PNG, still compressed. They are composed into pages as browsers do it, on
 * a canvas that starts transparent.
 *
 * @param plays how many times it plays; 0 is for ever
 */
public record StoredAnimation(Size size, List<StoredFrame> frames, long plays) {
  public Pixels firstPage() throws IOException {
    Pixels canvas = new Pixels(size.width(), size.height());
    frames.get(0).drawOn(canvas);
    return canvas;
  }

  public List<CompactPixels> pages() throws IOException {
    PageList.checkTotal(frames.size(), size);
    Pixels canvas = new Pixels(size.width(), size.height());
    PageList pages = new PageList(frames.size());
    for (StoredFrame frame : frames) {
      Pixels remains = show(frame, canvas);
      pages.add(canvas.crop(canvas.bounds()));
      paste(remains, frame.area(), canvas);
    }
    return pages.toList();
  }

  public PageTiming timing() {
    PageList.checkTotal(frames.size(), size);
    return new PageTiming(size, frames.stream().map(StoredFrame::delayMs).toList(), plays);
  }

  /** Returns what is to be put in the frame's area afterwards. */
  private static Pixels show(StoredFrame frame, Pixels canvas) throws IOException {
    Cancellation.stopIfInterrupted();
    Rect area = frame.area().intersection(canvas.bounds());
    Pixels remains =
        switch (frame.disposal()) {
          case KEEP -> new Pixels(0, 0);
          case CLEAR -> new Pixels(area.width(), area.height());
          case RESTORE -> canvas.crop(area);
        };
    frame.drawOn(canvas);
    return remains;
  }

  /** Replaces the canvas's pixels, from the area's corner on. */
  public static void paste(Pixels piece, Rect area, Pixels canvas) {
    for (int y = 0; y < piece.height(); y++) {
      int to = (area.y() + y) * canvas.width() + area.x();
      System.arraycopy(piece.argb(), y * piece.width(), canvas.argb(), to, piece.width());
    }
  }
}
