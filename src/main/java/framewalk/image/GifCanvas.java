package framewalk.image;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Composes a GIF's frames into pages as browsers do, on a canvas that starts transparent. ImageIO
 * gives only the separate frames.
 */
final class GifCanvas {
  private final Pixels canvas;

  // What the last frame asked to leave behind it: these pixels, in this area.
  private Pixels remains = new Pixels(0, 0);
  private Rect remainsArea = remains.bounds();

  private GifCanvas(GifFile file) {
    canvas = new Pixels(file.width(), file.height());
  }

  static Pixels page(GifFile file, int page) throws IOException {
    GifCanvas composer = new GifCanvas(file);
    for (GifFrame frame : file.frames().subList(0, page + 1)) {
      composer.show(frame);
    }
    return composer.canvas;
  }

  static List<Pixels> pages(GifFile file) throws IOException {
    GifCanvas composer = new GifCanvas(file);
    List<Pixels> pages = new ArrayList<>();
    for (GifFrame frame : file.frames()) {
      composer.show(frame);
      pages.add(composer.canvas.crop(composer.canvas.bounds()));
    }
    return List.copyOf(pages);
  }

  private void show(GifFrame frame) throws IOException {
    Cancellation.stopIfInterrupted();
    disposeOfLastFrame();
    remainsArea = frame.area().intersection(canvas.bounds());
    remains =
        switch (frame.disposal()) {
          case KEEP -> new Pixels(0, 0);
          case CLEAR -> new Pixels(remainsArea.width(), remainsArea.height());
          case RESTORE -> canvas.crop(remainsArea);
        };
    frame.drawOn(canvas);
  }

  private void disposeOfLastFrame() {
    for (int y = 0; y < remains.height(); y++) {
      for (int x = 0; x < remains.width(); x++) {
        canvas.set(remainsArea.x() + x, remainsArea.y() + y, remains.get(x, y));
      }
    }
  }
}
