package framewalk.formats.write;

import org.jspecify.annotations.Nullable;

/**
 * How to draw the exports that are plain pictures.
 *
 * @param crop whether they are cut down to the clip's visible pixels
 * @param background the {@code 0xAARRGGBB} behind the art
 * @param matte the colour that a GIF's soft edges are blended with, if any
 */
public record PictureOptions(
    boolean crop, int background, @Nullable Integer matte, Combine combine) {
  public static final PictureOptions DEFAULT = new PictureOptions(false, 0, null, Combine.NONE);

  /** How several clips share one animated picture. */
  public enum Combine {
    NONE,
    ROW,
    SEQUENCE
  }

  public PictureOptions withCrop(boolean crop) {
    return new PictureOptions(crop, background, matte, combine);
  }

  public PictureOptions withBackground(int background) {
    return new PictureOptions(crop, background, matte, combine);
  }

  public PictureOptions withMatte(@Nullable Integer matte) {
    return new PictureOptions(crop, background, matte, combine);
  }

  public PictureOptions withCombine(Combine combine) {
    return new PictureOptions(crop, background, matte, combine);
  }
}
