package framewalk.image.gif;

import framewalk.model.Rect;

/**
 * One frame of a GIF: a rectangle drawn on the canvas.
 *
 * @param delay in hundredths of a second
 * @param wiped whether its area is made clear after it has been shown
 */
record Patch(Rect area, Codes codes, int delay, boolean wiped) {
  /** A patch that is wiped has to name a clear index too, or some viewers wipe it to a colour. */
  boolean needsClear() {
    return wiped || codes.colors().get(GifPalette.CLEAR);
  }
}
