package framewalk.formats.write;

import framewalk.model.Blend;
import framewalk.model.Clip;

/** What a clip can have that cannot be baked into pixels or their order. */
public enum Feature {
  EVENTS("events"),
  BOXES("boxes"),
  POINTS("points"),
  ADDITIVE_BLEND("additive blending");

  private final String words;

  Feature(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }

  public boolean isUsedBy(Clip clip) {
    return switch (this) {
      case EVENTS -> clip.frames().stream().anyMatch(frame -> !frame.events().isEmpty());
      case BOXES -> clip.frames().stream().anyMatch(frame -> !clip.boxesOf(frame).isEmpty());
      case POINTS -> clip.frames().stream().anyMatch(frame -> !frame.points().isEmpty());
      case ADDITIVE_BLEND -> clip.look().blend() == Blend.ADD;
    };
  }
}
