package framewalk.analysis;

import framewalk.model.Clip;

/** Things that are wrong with a clip. */
public final class Faults {
  private Faults() {}

  /** How many of the clip's frames are not wholly on their sheet. */
  public static long framesOffSheet(Clip clip, Pictures pictures) {
    return clip.frames().stream()
        .filter(frame -> !frame.area().isEmpty())
        .filter(
            frame ->
                pictures
                    .of(frame)
                    .filter(picture -> !picture.bounds().contains(frame.area()))
                    .isPresent())
        .count();
  }
}
