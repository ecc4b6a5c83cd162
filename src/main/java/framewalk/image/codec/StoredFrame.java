package framewalk.image.codec;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.io.IOException;

/** One frame of a GIF or APNG as it is stored: a rectangle to draw over the frames before it. */
public interface StoredFrame {
  /** What becomes of a frame's area before the next frame is drawn. */
  enum Disposal {
    KEEP,
    CLEAR,
    RESTORE
  }

  Rect area();

  Disposal disposal();

  double delayMs();

  void drawOn(Pixels canvas) throws IOException;
}
