package framewalk.model;

/** A rectangle of whole pixels. */
public record Rect(int x, int y, int width, int height) {
  public static final Rect EMPTY = new Rect(0, 0, 0, 0);

  public Rect {
    Check.coordinate("x", x);
    Check.coordinate("y", y);
    Check.atLeast("width", width, 0);
    Check.atLeast("height", height, 0);
  }

  /** A rectangle of this size at the origin. */
  public static Rect of(Size size) {
    return new Rect(0, 0, size.width(), size.height());
  }

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  public Size size() {
    return new Size(width, height);
  }

  public boolean isEmpty() {
    return width == 0 || height == 0;
  }

  public boolean contains(Rect other) {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }

  public Rect moved(int dx, int dy) {
    return new Rect(x + dx, y + dy, width, height);
  }

  /** The pixels that both cover; {@link #EMPTY} if there are none. */
  public Rect intersection(Rect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    int across = Math.min(right(), other.right()) - left;
    int down = Math.min(bottom(), other.bottom()) - top;
    return across > 0 && down > 0 ? new Rect(left, top, across, down) : EMPTY;
  }

  /** The smallest rectangle that covers the pixels of both. */
  public Rect union(Rect other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }
}
