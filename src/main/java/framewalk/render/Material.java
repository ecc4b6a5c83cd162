package framewalk.render;

import framewalk.model.Blend;
import framewalk.model.TintMode;

/**
 * How a sprite's pixels are combined with its colours and with what is already drawn.
 *
 * @param writesDepth whether its visible pixels hide what is later drawn behind them
 */
public record Material(TintMode tintMode, Blend blend, boolean writesDepth) {
  public static final Material DEFAULT = new Material(TintMode.MULTIPLY, Blend.ALPHA, false);

  public Material withTintMode(TintMode tintMode) {
    return new Material(tintMode, blend, writesDepth);
  }

  public Material withBlend(Blend blend) {
    return new Material(tintMode, blend, writesDepth);
  }

  public Material withWritesDepth(boolean writesDepth) {
    return new Material(tintMode, blend, writesDepth);
  }
}
