package framewalk.reimport;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One clip brought up to date. Whatever was not changed here follows the source. */
final class ClipMerge {
  private final Link link;
  private final Clip theirs;
  private final List<SourceArt> before;
  private final List<SourceArt> now;

  /** For each of their frames, its place in the baseline. */
  private final int[] theirOrigins;

  /**
   * Which of our frames stands for each of the baseline's: of repeats, the first with additions.
   */
  private final Map<Integer, Integer> heirs = new HashMap<>();

  private final boolean retimed;
  private final Point shift;

  /**
   * {@code theirs} has its frames on the same list of sheets as our clip, and shows {@code now}.
   *
   * @param knownShift how far the art has moved in its frames, if the pixels do not tell
   */
  ClipMerge(Link link, Clip theirs, List<SourceArt> now, SourceFrames source, Point knownShift) {
    this.link = link;
    this.theirs = theirs;
    this.now = now;
    before = link.base().art();
    link.importedFrames()
        .forEach(
            i ->
                heirs.merge(
                    link.origins()[i],
                    i,
                    (first, next) ->
                        !link.hasAdditions(first) && link.hasAdditions(next) ? next : first));
    theirOrigins = Matching.byArt(before, now);
    unmatchFramesThatLeft(source);
    matchRepeats();
    retimed =
        !link.facts().had(Facts.fps(link.clip()))
            || link.importedFrames().anyMatch(i -> !link.facts(i).had(Facts.hold(link.frame(i))));
    shift = canvasShift().orElse(knownShift);
  }

  /**
   * Other art in a frame's place looks like a repaint. It is none if the old art lies where it did,
   * and has gone to another animation, or if all of the clip's art is in others.
   */
  private void unmatchFramesThatLeft(SourceFrames source) {
    boolean allElsewhere =
        IntStream.range(0, now.size()).noneMatch(this::hasSameArt)
            && link.importedFrames().allMatch(i -> source.at(link.spot(i)).isPresent());
    for (int i = 0; i < theirOrigins.length; i++) {
      Integer our = heirs.get(theirOrigins[i]);
      if (our != null
          && !hasSameArt(i)
          && !link.art(our).equals(SourceArt.UNKNOWN)
          && (allElsewhere || source.isNewToAnAnimation(link.spot(our)))) {
        theirOrigins[i] = Matching.NONE;
      }
    }
  }

  /** A frame that the animation comes back to is the same frame each time. */
  private void matchRepeats() {
    Map<Spot, Integer> origins = new HashMap<>();
    IntStream.range(0, now.size())
        .filter(i -> hasSameArt(i) && theirSpot(i).isOnASheet())
        .forEach(i -> origins.putIfAbsent(theirSpot(i), theirOrigins[i]));
    for (int i = 0; i < theirOrigins.length; i++) {
      if (theirOrigins[i] == Matching.NONE) {
        theirOrigins[i] = origins.getOrDefault(theirSpot(i), Matching.NONE);
      }
    }
  }

  private Spot theirSpot(int index) {
    return Spot.of(theirs.frames().get(index), now.get(index));
  }

  private boolean hasSameArt(int their) {
    return theirOrigins[their] != Matching.NONE
        && before.get(theirOrigins[their]).isSameAs(now.get(their));
  }

  /** How far all the art has moved because the frames were cut to another size. */
  private Optional<Point> canvasShift() {
    boolean resized = false;
    Set<Point> moves = new HashSet<>();
    for (int i = 0; i < theirOrigins.length; i++) {
      if (hasSameArt(i) && !now.get(i).bounds().isEmpty()) {
        Integer our = heirs.get(theirOrigins[i]);
        resized |= our != null && Frames.differInSize(link.frame(our), theirs.frames().get(i));
        moves.add(before.get(theirOrigins[i]).wayTo(now.get(i)));
      }
    }
    return resized && moves.size() == 1 ? moves.stream().findFirst() : Optional.empty();
  }

  /** Tells where the source has put each frame that the animation still has. */
  void addTo(Moves moves) {
    for (int i = 0; i < theirOrigins.length; i++) {
      if (theirOrigins[i] != Matching.NONE) {
        moves.add(link.base().frames().get(theirOrigins[i]), theirs.frames().get(i), shift);
      }
    }
  }

  /** Our frames that the animation no longer has. */
  List<Stray> strays() {
    if (keepsItsFrames()) {
      return List.of();
    }
    Set<Integer> kept =
        Arrays.stream(theirOrigins).mapToObj(heirs::get).collect(Collectors.toSet());
    return IntStream.range(0, link.origins().length)
        .filter(i -> !kept.contains(i))
        .mapToObj(i -> new Stray(link, i))
        .toList();
  }

  Clip merged(Moves moves, OrphanedFrameData strays) {
    Clip clip = withOurSettings(link, theirs, shift);
    return clip.withFps(retimed ? link.clip().fps() : theirs.fps())
        .withFrames(keepsItsFrames() ? framesInOurOrder(moves) : framesInTheirOrder(clip, strays));
  }

  /** Our clip, with their settings wherever ours were not changed here. */
  static Clip withOurSettings(Link link, Clip theirs, Point shift) {
    Clip ours = link.clip();
    Facts had = link.facts();
    MarkMerge marks = new MarkMerge(had, shift);
    Function<Function<Clip, String>, Clip> newer =
        setting -> had.had(setting.apply(ours)) ? theirs : ours;
    return ours.withFps(newer.apply(Facts::fps).fps())
        .withMode(newer.apply(Facts::mode).mode())
        .withHotspot(
            had.had(Facts.hotspot(ours)) ? theirs.hotspot() : marks.shifted(ours.hotspot()))
        .withFlip(newer.apply(Facts::flip).flip())
        .withLook(newer.apply(Facts::look).look())
        .withHeading(newer.apply(Facts::facing).heading())
        .withVelocity(newer.apply(Facts::velocity).velocity())
        .withBoxes(marks.boxes(ours.boxes(), theirs.boxes()));
  }

  /**
   * Whether the source has the same frames in the same order, however they are painted or packed.
   */
  private boolean keepsItsFrames() {
    return Arrays.equals(theirOrigins, IntStream.range(0, before.size()).toArray());
  }

  private List<Frame> framesInOurOrder(Moves moves) {
    return IntStream.range(0, link.origins().length)
        .mapToObj(
            i ->
                link.isImported(i)
                    ? frame(i, theirs.frames().get(link.origins()[i]))
                    : moves.follow(link.frame(i)))
        .toList();
  }

  private List<Frame> framesInTheirOrder(Clip clip, OrphanedFrameData strays) {
    Clip home = clip.withName(theirs.name());
    List<Frame> frames = new ArrayList<>();
    for (int i = 0; i < theirOrigins.length; i++) {
      Integer our = heirs.get(theirOrigins[i]);
      Frame their = theirs.frames().get(i);
      frames.add(our == null ? strays.onto(home, their, now.get(i)) : frame(our, their));
    }
    return frames;
  }

  private Frame frame(int our, Frame their) {
    Frame frame = new MarkMerge(link.facts(our), shift).frame(link.frame(our), their);
    return retimed ? frame : frame.withHold(their.hold());
  }
}
