package framewalk.model;

import org.jspecify.annotations.Nullable;

/**
 * How a clip is coloured and stacked.
 *
 * @param tint {@code 0xAARRGGBB}, or null for no change
 * @param z the depth where sprites overlap, from 0 (front) to 1 (back)
 */
public record Look(TintMode tintMode, @Nullable Integer tint, Blend blend, double z) {
  public static final Look PLAIN = new Look(TintMode.MULTIPLY, null, Blend.ALPHA, 0.5);

  public Look {
    Check.between("z", z, 0, 1);
    z += 0.0;
  }

  /** The tint, or the colour that changes nothing if there is none. */
  public int color() {
    return tint == null ? tintMode.neutral() : tint;
  }

  public Look withTintMode(TintMode tintMode) {
    return new Look(tintMode, tint, blend, z);
  }

  public Look withTint(@Nullable Integer tint) {
    return new Look(tintMode, tint, blend, z);
  }

  public Look withBlend(Blend blend) {
    return new Look(tintMode, tint, blend, z);
  }

  public Look withZ(double z) {
    return new Look(tintMode, tint, blend, z);
  }
}
