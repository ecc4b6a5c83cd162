package framewalk.reimport;

import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One clip brought up to date. Whatever was not changed here follows the source. */
final class ClipMerge {
  private final Clip ours;
  private final Clip theirs;
  private final Baseline base;
  private final Baseline now;
  private final Facts had;

  /** For each of our frames and each of theirs, its place in the baseline. */
  private final int[] ourOrigins;

  private final int[] theirOrigins;
  private final boolean retimed;
  private final Point shift;

  /** {@code theirs} has its frames on the same list of sheets as {@code ours}. */
  ClipMerge(Clip ours, Baseline base, int[] ourOrigins, Clip theirs, Baseline now) {
    this.ours = ours;
    this.theirs = theirs;
    this.base = base;
    this.now = now;
    this.ourOrigins = ourOrigins;
    had = Facts.ofClip(base.had());
    theirOrigins = Matching.byArt(base.art(), now.art());
    retimed =
        !had.had(Facts.fps(ours))
            || IntStream.range(0, ourOrigins.length)
                .filter(i -> ourOrigins[i] != Matching.NONE)
                .anyMatch(i -> !factsOf(ourOrigins[i]).had(Facts.hold(ours.frames().get(i))));
    shift = canvasShift();
  }

  /** How far all the art has moved because the canvas was resized. */
  private Point canvasShift() {
    boolean resized =
        !ours.frames().isEmpty()
            && !theirs.frames().isEmpty()
            && !ours.frames().get(0).fullSize().equals(theirs.frames().get(0).fullSize());
    Set<Point> moves = new HashSet<>();
    for (int i = 0; resized && i < theirOrigins.length; i++) {
      Art after = now.frames().get(i).art();
      Art before =
          theirOrigins[i] == Matching.NONE ? Art.UNKNOWN : base.frames().get(theirOrigins[i]).art();
      if (before.isSameAs(after) && !after.bounds().isEmpty()) {
        moves.add(
            new Point(
                after.bounds().x() - before.bounds().x(),
                after.bounds().y() - before.bounds().y()));
      }
    }
    return moves.size() == 1 ? moves.iterator().next() : Point.ORIGIN;
  }

  private Facts factsOf(int origin) {
    return Facts.ofFrame(base.frames().get(origin).had());
  }

  /** Tells of each frame as it was last imported, and as the source has it now. */
  void forEachMove(BiConsumer<Baseline.Entry, Frame> move) {
    for (int i = 0; i < theirOrigins.length; i++) {
      if (theirOrigins[i] != Matching.NONE) {
        move.accept(base.frames().get(theirOrigins[i]), theirs.frames().get(i));
      }
    }
  }

  /** Our frames with something added here that the animation no longer has. */
  List<Strays.Stray> strays() {
    if (keepsItsFrames()) {
      return List.of();
    }
    Map<Integer, Integer> heirs = heirs();
    Set<Integer> kept =
        Arrays.stream(theirOrigins).mapToObj(heirs::get).collect(Collectors.toSet());
    return IntStream.range(0, ourOrigins.length)
        .filter(i -> !kept.contains(i) && hasAdditions(i))
        .mapToObj(this::stray)
        .toList();
  }

  private Strays.Stray stray(int index) {
    int origin = ourOrigins[index];
    return new Strays.Stray(
        origin == Matching.NONE ? Art.UNKNOWN : base.frames().get(origin).art(),
        their -> frame(ours.frames().get(index), origin, their).withHold(their.hold()));
  }

  /**
   * Which of our frames stands for each of the baseline's: of repeats, the first with additions.
   */
  private Map<Integer, Integer> heirs() {
    Map<Integer, Integer> heirs = new HashMap<>();
    for (int i = 0; i < ourOrigins.length; i++) {
      heirs.merge(
          ourOrigins[i],
          i,
          (first, next) -> !hasAdditions(first) && hasAdditions(next) ? next : first);
    }
    heirs.remove(Matching.NONE);
    return heirs;
  }

  private boolean hasAdditions(int index) {
    List<String> phrases = Facts.phrasesOf(ours.frames().get(index).withHold(1));
    return ourOrigins[index] == Matching.NONE
        ? !phrases.isEmpty()
        : !phrases.stream().allMatch(factsOf(ourOrigins[index])::had);
  }

  Clip merged(Moves moves, Strays strays) {
    return ours.withFps(retimed ? ours.fps() : theirs.fps())
        .withMode(newer(Facts::mode).mode())
        .withHotspot(had.had(Facts.hotspot(ours)) ? theirs.hotspot() : shifted(ours.hotspot()))
        .withFlip(newer(Facts::flip).flip())
        .withLook(newer(Facts::look).look())
        .withFacing(newer(Facts::facing).facing())
        .withVelocity(newer(Facts::velocity).velocity())
        .withBoxes(boxes(had, ours.boxes(), theirs.boxes()))
        .withFrames(keepsItsFrames() ? framesInOurOrder(moves) : framesInTheirOrder(strays));
  }

  private Clip newer(Function<Clip, String> setting) {
    return had.had(setting.apply(ours)) ? theirs : ours;
  }

  /**
   * Whether the source has the same frames in the same order, however they are painted or packed.
   */
  private boolean keepsItsFrames() {
    return Arrays.equals(theirOrigins, IntStream.range(0, base.frames().size()).toArray());
  }

  private List<Frame> framesInOurOrder(Moves moves) {
    return IntStream.range(0, ourOrigins.length)
        .mapToObj(
            i ->
                ourOrigins[i] == Matching.NONE
                    ? moves.follow(ours.frames().get(i))
                    : frame(
                        ours.frames().get(i), ourOrigins[i], theirs.frames().get(ourOrigins[i])))
        .toList();
  }

  private List<Frame> framesInTheirOrder(Strays strays) {
    Map<Integer, Integer> heirs = heirs();
    List<Frame> frames = new ArrayList<>();
    for (int i = 0; i < theirOrigins.length; i++) {
      Integer our = heirs.get(theirOrigins[i]);
      Frame their = theirs.frames().get(i);
      frames.add(
          our == null
              ? strays.onto(their, now.frames().get(i).art())
              : frame(ours.frames().get(our), theirOrigins[i], their));
    }
    return frames;
  }

  private Frame frame(Frame our, int origin, Frame their) {
    Facts was = factsOf(origin);
    Point own = our.hotspot();
    Point kept = own == null ? null : shifted(own);
    return Frames.cutLike(our, their)
        .withHold(retimed ? our.hold() : their.hold())
        .withHotspot(was.had(Facts.ownHotspot(our)) ? their.hotspot() : kept)
        .withEvents(
            new Marks<String>(was, Facts::event, name -> name, name -> name)
                .merge(our.events(), their.events()))
        .withBoxes(boxes(was, our.boxes(), their.boxes()))
        .withPoints(
            new Marks<NamedPoint>(
                    was,
                    Facts::point,
                    NamedPoint::name,
                    point -> point.withPosition(shifted(point.position())))
                .merge(our.points(), their.points()));
  }

  private List<Box> boxes(Facts was, List<Box> our, List<Box> their) {
    UnaryOperator<Box> move =
        box -> box.withBounds(box.x() + shift.x(), box.y() + shift.y(), box.width(), box.height());
    return new Marks<Box>(was, Facts::box, Box::name, move).merge(our, their);
  }

  private Point shifted(Point point) {
    return point.plus(shift.x(), shift.y());
  }

  /** Named things on a frame. Those added, changed or deleted here stay so. */
  private record Marks<T>(
      Facts was, Function<T, String> phrase, Function<T, String> name, UnaryOperator<T> move) {
    List<T> merge(List<T> ours, List<T> theirs) {
      Map<String, T> byName = new LinkedHashMap<>();
      theirs.forEach(mark -> byName.put(name.apply(mark), mark));
      List<T> merged = new ArrayList<>();
      for (T our : ours) {
        T their = byName.remove(name.apply(our));
        if (!was.had(phrase.apply(our))) {
          merged.add(move.apply(our));
        } else if (their != null) {
          merged.add(phrase.apply(their).equals(phrase.apply(our)) ? our : their);
        }
      }
      byName.values().stream().filter(their -> !was.had(phrase.apply(their))).forEach(merged::add);
      return merged;
    }
  }
}
