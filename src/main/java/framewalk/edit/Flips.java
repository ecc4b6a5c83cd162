package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Facing;

/** Edits to a clip's flip. */
public final class Flips {
  private Flips() {}

  /** A clip's facing is as shown, so it turns when the picture is mirrored left to right. */
  public static Clip withX(Clip clip, boolean flipped) {
    Facing facing = clip.facing();
    Clip result = clip.withFlip(clip.flip().withX(flipped));
    boolean turns = facing != null && facing.isSideways() && flipped != clip.flip().x();
    return facing != null && turns ? result.withFacing(facing.opposite()) : result;
  }

  public static Clip withY(Clip clip, boolean flipped) {
    return clip.withFlip(clip.flip().withY(flipped));
  }
}
