package framewalk.reimport;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Source;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One of our clips, and how it was imported. Copies made here share its animation.
 *
 * @param origins for each of its frames, which of the baseline's it is
 */
@SuppressWarnings("ArrayRecordComponent") // Links are never compared.
record Link(Clip clip, Source source, String animation, Baseline base, int[] origins) {
  IntStream importedFrames() {
    return IntStream.range(0, origins.length).filter(this::isImported);
  }

  boolean isImported(int index) {
    return origins[index] != Matching.NONE;
  }

  Frame frame(int index) {
    return clip.frames().get(index);
  }

  /** What a frame showed when it was imported. */
  SourceArt art(int index) {
    return isImported(index) ? base.frames().get(origins[index]).art() : SourceArt.UNKNOWN;
  }

  Spot spot(int index) {
    return Spot.of(frame(index), art(index));
  }

  Facts facts() {
    return Facts.ofClip(base.had());
  }

  Facts facts(int index) {
    return Facts.ofFrame(isImported(index) ? base.frames().get(origins[index]).had() : List.of());
  }

  /** Whether a frame has boxes, points, events or a hotspot that it was not imported with. */
  boolean hasAdditions(int index) {
    return !Facts.phrasesOf(frame(index).withHold(1)).stream().allMatch(facts(index)::had);
  }

  boolean isUntouched() {
    return clip.name().equals(animation)
        && Facts.phrasesOf(clip).equals(base.had())
        && clip.frames().stream()
            .map(Facts::phrasesOf)
            .toList()
            .equals(base.frames().stream().map(Baseline.Entry::had).toList());
  }

  /** Whether its frames, cut where they are, still show what they did. It looks at their pixels. */
  boolean showsItsArt(Function<Frame, SourceArt> artNow) {
    return importedFrames().anyMatch(i -> !art(i).bounds().isEmpty())
        && importedFrames().allMatch(i -> art(i).isSameAs(artNow.apply(frame(i))));
  }
}
