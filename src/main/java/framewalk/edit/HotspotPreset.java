package framewalk.edit;

import framewalk.model.Point;
import framewalk.model.Size;
import java.util.Arrays;
import java.util.Optional;

/** The nine named points of a frame, in reading order. */
public enum HotspotPreset {
  TOP_LEFT(0, 0),
  TOP(0.5, 0),
  TOP_RIGHT(1, 0),
  LEFT(0, 0.5),
  CENTRE(0.5, 0.5),
  RIGHT(1, 0.5),
  BOTTOM_LEFT(0, 1),
  BOTTOM(0.5, 1),
  BOTTOM_RIGHT(1, 1);

  private final double across;
  private final double down;

  HotspotPreset(double across, double down) {
    this.across = across;
    this.down = down;
  }

  public Point in(Size frame) {
    return new Point(across * frame.width(), down * frame.height());
  }

  /** The preset that a point sits on, if any. */
  static Optional<HotspotPreset> at(Point point, Size frame) {
    return Arrays.stream(values()).filter(preset -> preset.in(frame).equals(point)).findFirst();
  }
}
