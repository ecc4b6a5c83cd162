package framewalk.analysis.check;

/**
 * A fault in a clip.
 *
 * @param frame its index, or {@link #WHOLE_CLIP}
 * @param message one line with the cause and what to do
 */
public record Finding(String clip, int frame, Rule rule, String message) {
  public static final int WHOLE_CLIP = -1;
}
