package framewalk.slicing.cuts;

/** Frames of a line, from {@code start} up to but not including {@code end}. */
public record Span(int start, int end) {
  public int length() {
    return end - start;
  }
}
