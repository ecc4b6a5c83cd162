package framewalk.image.codec;

import framewalk.model.Size;
import java.util.List;

/**
 * How the pages of a GIF or PNG are to be played.
 *
 * @param size that of every page
 * @param delaysMs one for each page, as the file gives it; may be 0
 * @param plays how many times it plays; 0 is for ever
 */
public record PageTiming(Size size, List<Double> delaysMs, long plays) {}
