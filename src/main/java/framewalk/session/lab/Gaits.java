package framewalk.session.lab;

import framewalk.analysis.Pictures;
import framewalk.analysis.walk.Walk;
import framewalk.analysis.walk.WalkMeter;
import framewalk.edit.ClipName;
import framewalk.edit.DirectionVariants;
import framewalk.model.Clip;
import framewalk.model.Heading;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses, by their names, the clips that a character stands, walks and runs with. */
public final class Gaits {
  /** How fast a character is going. */
  public enum Pace {
    STAND,
    WALK,
    RUN
  }

  /** A clip as it is to be shown, and the pixels a second to move at. */
  public record Gait(Clip clip, double speed) {}

  /** {@code facing} is null where nothing says which way the clip looks. */
  private record Known(Clip clip, Pace pace, @Nullable Heading facing, double speed) {}

  private static final Map<String, Pace> WORDS =
      Map.of(
          "idle",
          Pace.STAND,
          "stand",
          Pace.STAND,
          "standing",
          Pace.STAND,
          "walk",
          Pace.WALK,
          "walking",
          Pace.WALK,
          "move",
          Pace.WALK,
          "run",
          Pace.RUN,
          "running",
          Pace.RUN,
          "sprint",
          Pace.RUN);
  private static final int MOST_MEASURED = 32;

  private final List<Known> known = new ArrayList<>();
  private final Pictures pictures;

  /**
   * Slow: it measures the walks. Where two clips fit, the earlier is taken; if none is named as a
   * walk or a run, the first is the walk.
   */
  public Gaits(Subject subject) {
    pictures = subject.pictures();
    List<Clip> clips = subject.clips().stream().filter(clip -> !clip.frames().isEmpty()).toList();
    for (Clip clip : clips) {
      ClipName.words(clip.name()).stream()
          .filter(WORDS::containsKey)
          .map(WORDS::get)
          .findFirst()
          .filter(pace -> known.size() < MOST_MEASURED)
          .ifPresent(pace -> known.add(study(clip, pace)));
    }
    if (!clips.isEmpty() && known.stream().allMatch(each -> each.pace() == Pace.STAND)) {
      known.add(study(clips.get(0), Pace.WALK));
    }
  }

  /** A clip named for a diagonal may be set only to face its side. */
  private static Optional<Heading> headingOf(Clip clip) {
    return ClipName.of(clip.name())
        .heading()
        .filter(named -> named.isDiagonal() && named.facing() == clip.facing())
        .or(() -> ClipName.headingOf(clip));
  }

  private Known study(Clip clip, Pace pace) {
    double measured =
        pace != Pace.STAND && WalkMeter.measure(clip, pictures) instanceof Walk walk
            ? walk.speed()
            : 0;
    Point velocity = Objects.requireNonNullElse(clip.velocity(), new Point(measured, 0));
    // A name can be wrong about left and right, as after a flip; the feet cannot.
    Heading facing =
        headingOf(clip)
            .filter(named -> clip.facing() != null || measured == 0 || !named.isSideways())
            .orElse(wayOf(measured != 0 ? new Point(measured, 0) : velocity));
    return new Known(clip, pace, facing, Math.hypot(velocity.x(), velocity.y()));
  }

  private static @Nullable Heading wayOf(Point velocity) {
    return Heading.toward(velocity.x(), velocity.y()).orElse(null);
  }

  /** Whether some clip lets it go this way without moonwalking. */
  public boolean canGo(Heading way) {
    return moving(Pace.WALK, way).isPresent();
  }

  /** Whether it had to be assumed that the side view looks right. */
  public boolean assumesFacing() {
    return known.stream().noneMatch(each -> each.facing() != null);
  }

  /** With no idle, standing is one frame of the walk. A missing side is the other one, mirrored. */
  public Optional<Gait> of(Pace pace, Heading way) {
    if (pace != Pace.STAND) {
      return moving(pace, way)
          .map(
              found ->
                  new Gait(
                      turned(found, way).withMode(found.clip().mode().withLoop(true)),
                      speedOf(found)));
    }
    return find(Pace.STAND, way)
        .map(found -> turned(found, way))
        .or(() -> moving(Pace.WALK, way).map(found -> standingFrameOf(turned(found, way))))
        .map(clip -> new Gait(clip, 0));
  }

  private Optional<Known> moving(Pace pace, Heading way) {
    return find(pace, way).or(() -> find(pace == Pace.RUN ? Pace.WALK : Pace.RUN, way));
  }

  private Optional<Known> find(Pace pace, Heading way) {
    Function<Predicate<Known>, Optional<Known>> first =
        test -> known.stream().filter(each -> each.pace() == pace).filter(test).findFirst();
    return first
        .apply(each -> each.facing() == way)
        .or(() -> first.apply(each -> each.facing() == way.mirrored()))
        .or(() -> first.apply(each -> way.isSideways() && each.facing() == null));
  }

  private Clip turned(Known found, Heading way) {
    Heading looks =
        Objects.requireNonNullElseGet(found.facing(), () -> flipped(sideDrawn(), found));
    return looks == way
        ? found.clip()
        : DirectionVariants.mirrored(found.clip()).withName(found.clip().name());
  }

  /** A clip that does not say is drawn the way of those that do, since one artist drew them all. */
  private Heading sideDrawn() {
    return known.stream()
        .flatMap(
            each ->
                Stream.ofNullable(each.facing())
                    .filter(Heading::isSideways)
                    .map(side -> flipped(side, each)))
        .findFirst()
        .orElse(Heading.RIGHT);
  }

  private static Heading flipped(Heading side, Known by) {
    return by.clip().flip().x() ? side.mirrored() : side;
  }

  /** A walk with no speed of its own borrows the side walk's; failing that, a width a cycle. */
  private double speedOf(Known found) {
    Comparator<Known> likeFirst =
        Comparator.comparing((Known each) -> each.pace() != found.pace())
            .thenComparing(each -> each.facing() == null || !each.facing().isSideways());
    return Stream.concat(
            Stream.of(found),
            known.stream().filter(each -> each.pace() != Pace.STAND).sorted(likeFirst))
        .mapToDouble(Known::speed)
        .filter(speed -> speed > 0)
        .findFirst()
        .orElseGet(
            () -> widthOf(found.clip()) * 1e9 / Math.max(1, Schedule.of(found.clip()).passNanos()));
  }

  private int widthOf(Clip clip) {
    return IntStream.range(0, Math.min(MOST_MEASURED, clip.frames().size()))
        .map(i -> artOf(clip, i).width())
        .max()
        .orElse(0);
  }

  /** The narrowest frame, in which the legs are together. */
  private Clip standingFrameOf(Clip walk) {
    int index =
        IntStream.range(0, Math.min(MOST_MEASURED, walk.frames().size()))
            .boxed()
            .min(
                Comparator.comparingInt(
                    i -> artOf(walk, i).isEmpty() ? Integer.MAX_VALUE : artOf(walk, i).width()))
            .orElseThrow();
    return walk.withFrames(List.of(walk.frames().get(index)));
  }

  private Rect artOf(Clip clip, int frame) {
    return pictures.artBounds(clip, clip.frames().get(frame));
  }
}
