package framewalk.packing;

import framewalk.analysis.ArtMask;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a picture that goes on a page. Two are equal if those pixels are. */
final class Cutout {
  private final Pixels picture;
  private final Rect kept;
  private final int hash;

  private Cutout(Pixels picture, Rect kept) {
    this.picture = picture;
    this.kept = kept;
    int[] argb = picture.argb();
    // A long state and a large factor keep pictures of few, similar colours from colliding.
    long mixed = kept.width();
    for (int y = 0; y < kept.height(); y++) {
      for (int i = rowStart(y), end = i + kept.width(); i < end; i++) {
        mixed = (Long.rotateLeft(mixed, 5) ^ argb[i]) * 0x9e3779b97f4a7c15L;
      }
    }
    hash = Long.hashCode(mixed);
  }

  static Cutout whole(Pixels picture) {
    return new Cutout(picture, picture.bounds());
  }

  static Cutout trimmed(Pixels picture) {
    Rect art = new ArtMask(picture).artBounds(picture.bounds());
    return new Cutout(picture, art.isEmpty() ? new Rect(0, 0, 1, 1) : art);
  }

  Rect kept() {
    return kept;
  }

  /** Fills the area, and repeats its edge pixels {@code extrude} times outwards. */
  void copyTo(Pixels page, Rect area, int extrude) {
    int[] from = picture.argb();
    int[] to = page.argb();
    int width = kept.width();
    for (int y = -extrude; y < kept.height() + extrude; y++) {
      int source = rowStart(Math.max(0, Math.min(y, kept.height() - 1)));
      int target = (area.y() + y) * page.width() + area.x();
      Arrays.fill(to, target - extrude, target, from[source]);
      System.arraycopy(from, source, to, target, width);
      Arrays.fill(to, target + width, target + width + extrude, from[source + width - 1]);
    }
  }

  private int rowStart(int y) {
    return (kept.y() + y) * picture.width() + kept.x();
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Cutout other
        && kept.size().equals(other.kept.size())
        && IntStream.range(0, kept.height()).allMatch(y -> hasSameRow(other, y));
  }

  private boolean hasSameRow(Cutout other, int y) {
    int mine = rowStart(y);
    int theirs = other.rowStart(y);
    int width = kept.width();
    return Arrays.equals(
        picture.argb(), mine, mine + width, other.picture.argb(), theirs, theirs + width);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
