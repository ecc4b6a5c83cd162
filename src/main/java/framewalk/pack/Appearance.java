package framewalk.pack;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.edit.Hotspots;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.slicing.grid.art.CellSampling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** What an artwork's pixels say about it, from a few of its frames. */
public final class Appearance {
  private static final int MOST_CLIPS = 6;
  private static final int MOST_FRAMES = 4;

  private final List<Likeness> samples = new ArrayList<>();
  private final List<Double> colorSteps = new ArrayList<>();
  private final List<Double> shapeSteps = new ArrayList<>();
  private final List<Clip> clips;
  private final Size frameSize;
  private final boolean hasSureGrid;
  private int filled;

  /** {@code hasSureGrid} says that a grid was detected in it, with no doubt. */
  public Appearance(Document document, Pictures pictures, boolean hasSureGrid) {
    clips = document.clips();
    frameSize = clips.isEmpty() ? new Size(0, 0) : Hotspots.frameSize(clips.get(0));
    this.hasSureGrid = hasSureGrid;
    for (int clip : CellSampling.spread(clips.size(), MOST_CLIPS)) {
      sample(clips.get(clip).frames(), pictures);
    }
  }

  private void sample(List<Frame> frames, Pictures pictures) {
    Likeness previous = null;
    for (Frame frame : frames.subList(0, Math.min(frames.size(), MOST_FRAMES))) {
      Picture picture = pictures.of(frame).orElse(null);
      Rect art = picture == null ? Rect.EMPTY : picture.mask().artBounds(frame.area());
      if (picture != null && !art.isEmpty()) {
        Likeness next = new Likeness(picture, art);
        samples.add(next);
        filled += art.equals(frame.area()) && next.cover() > 0.9 ? 1 : 0;
        if (previous != null) {
          colorSteps.add(next.colorsLike(previous));
          shapeSteps.add(next.shapeLike(previous));
        }
        previous = next;
      }
    }
  }

  Size frameSize() {
    return frameSize;
  }

  int clipCount() {
    return clips.size();
  }

  int frameCount() {
    return clips.stream().mapToInt(clip -> clip.frames().size()).sum();
  }

  boolean hasSeveralFramesInAClip() {
    return frameCount() > clipCount();
  }

  /** Whether the file itself says what its frames are, as a GIF or an atlas does. */
  boolean isTimed() {
    return clips.stream().anyMatch(clip -> clip.source() != null);
  }

  boolean hasSureGrid() {
    return hasSureGrid;
  }

  boolean hasOneFrameSize() {
    return clips.stream()
            .flatMap(clip -> clip.frames().stream())
            .map(Frame::fullSize)
            .distinct()
            .count()
        == 1;
  }

  /** The share of the frames that are art from edge to edge, as tiles and backgrounds are. */
  double filledShare() {
    return (double) filled / Math.max(1, samples.size());
  }

  /** How like a frame usually is to the next in colour, from 0 to 1. */
  double colorSteadiness() {
    return median(colorSteps);
  }

  /** The same for its outline. */
  double shapeSteadiness() {
    return median(shapeSteps);
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().skip(values.size() / 2).findFirst().orElse(0.0);
  }

  /** The likeness in colour of the two frames, one from each, that are most alike. */
  double colorsLike(Appearance other) {
    return best(other, Likeness::colorsLike);
  }

  /** The same for their outlines. */
  double shapeLike(Appearance other) {
    return best(other, Likeness::shapeLike);
  }

  private double best(Appearance other, ToDoubleBiFunction<Likeness, Likeness> measure) {
    return samples.stream()
        .limit(MOST_FRAMES)
        .flatMapToDouble(
            mine ->
                other.samples.stream()
                    .limit(MOST_FRAMES)
                    .mapToDouble(theirs -> measure.applyAsDouble(mine, theirs)))
        .max()
        .orElse(0);
  }
}
