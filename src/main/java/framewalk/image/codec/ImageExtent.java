package framewalk.image.codec;

import org.jspecify.annotations.Nullable;

/**
 * How much an image file holds.
 *
 * @param endsAbruptly whether it stops where a file that is still being written could stop too
 * @param warning what of it may be missing or is not read
 */
public record ImageExtent(int pageCount, boolean endsAbruptly, @Nullable String warning) {
  /** One picture, all there. */
  public static final ImageExtent STILL = new ImageExtent(1, false, null);

  /**
   * Whether the file seems to be half way through a save. Some programs never write an end mark, so
   * an abrupt end is trusted if the file had one before and has lost no page.
   */
  public boolean seemsUnfinishedAfter(ImageExtent earlier) {
    return endsAbruptly && (!earlier.endsAbruptly || pageCount < earlier.pageCount);
  }
}
