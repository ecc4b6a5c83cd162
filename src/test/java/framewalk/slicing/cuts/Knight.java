package framewalk.slicing.cuts;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Draws frames of a small figure of 32×32 who can walk and crouch, in four views. */
final class Knight {
  static final int SIDE = 32;

  private static final int SKIN = 0xffe0b080;
  private static final int HAIR = 0xff503010;
  private static final int COAT = 0xff3050b0;
  private static final int BOOTS = 0xff202020;

  private Knight() {}

  /** Six frames, facing right. */
  static List<Pixels> walk() {
    return IntStream.of(0, 2, 4, 5, 3, 1).mapToObj(stride -> side(stride, 0)).toList();
  }

  static List<Pixels> crouch() {
    return IntStream.of(8, 9, 10, 9).mapToObj(drop -> side(2, drop)).toList();
  }

  /** Six frames of a view with the face, or with only hair. */
  static List<Pixels> walkEndOn(boolean face) {
    return IntStream.of(0, 1, 2, 3, 2, 1).mapToObj(lift -> endOn(face, lift, 0)).toList();
  }

  static List<Pixels> crouchEndOn(boolean face) {
    return IntStream.of(8, 9, 10, 9).mapToObj(drop -> endOn(face, 0, drop)).toList();
  }

  static List<Pixels> mirrored(List<Pixels> frames) {
    List<Pixels> turned = new ArrayList<>();
    for (Pixels frame : frames) {
      Pixels copy = new Pixels(SIDE, SIDE);
      Arrays.setAll(copy.argb(), i -> frame.get(SIDE - 1 - i % SIDE, i / SIDE));
      turned.add(copy);
    }
    return turned;
  }

  static List<Pixels> flat(int count, int color) {
    Pixels cell = new Pixels(SIDE, SIDE);
    cell.fill(cell.bounds(), color);
    return Collections.nCopies(count, cell);
  }

  private static Pixels side(int stride, int drop) {
    Pixels frame = new Pixels(SIDE, SIDE);
    frame.fill(new Rect(13 - stride, 24, 3, 7), BOOTS);
    frame.fill(new Rect(16 + stride, 24, 3, 7), BOOTS);
    frame.fill(new Rect(11, 12 + drop, 8, 13 - drop / 2), COAT);
    frame.fill(new Rect(16, 15 + drop, 6 + stride, 2), SKIN);
    frame.fill(new Rect(10, 3 + drop, 10, 9), HAIR);
    frame.fill(new Rect(16, 6 + drop, 6, 6), SKIN);
    return frame;
  }

  private static Pixels endOn(boolean face, int lift, int drop) {
    Pixels frame = new Pixels(SIDE, SIDE);
    frame.fill(new Rect(12, 24, 3, 7 - lift), BOOTS);
    frame.fill(new Rect(17, 24, 3, 4 + lift), BOOTS);
    frame.fill(new Rect(10, 12 + drop, 12, 13 - drop / 2), COAT);
    frame.fill(new Rect(11, 3 + drop, 10, 9), HAIR);
    if (face) {
      frame.fill(new Rect(12, 6 + drop, 8, 6), SKIN);
      frame.set(14, 7 + drop, BOOTS);
      frame.set(17, 7 + drop, BOOTS);
    }
    return frame;
  }
}
