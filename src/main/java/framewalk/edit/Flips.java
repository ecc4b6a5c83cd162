package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Heading;

/** Edits to a clip's flip. */
public final class Flips {
  private Flips() {}

  /** A clip's facing is as shown, so it turns when the picture is mirrored left to right. */
  public static Clip withX(Clip clip, boolean flipped) {
    Heading heading = clip.heading();
    Clip result = clip.withFlip(clip.flip().withX(flipped));
    return heading != null && flipped != clip.flip().x()
        ? result.withHeading(heading.mirrored())
        : result;
  }

  public static Clip withY(Clip clip, boolean flipped) {
    return clip.withFlip(clip.flip().withY(flipped));
  }
}
