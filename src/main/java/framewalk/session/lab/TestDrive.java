package framewalk.session.lab;

import framewalk.edit.DirectionEdits;
import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Player;
import framewalk.playback.Schedule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character walked round a stage by held keys, as a game would move it. */
public final class TestDrive {
  private static final Gaits.Gait NOBODY = new Gaits.Gait(Clip.of("none", List.of()), 0);

  private final Player player = new Player(NOBODY.clip());
  private final Set<Facing> held = new LinkedHashSet<>();
  private @Nullable Gaits gaits;
  private Gaits.Pace pace = Gaits.Pace.WALK;
  private Heading facing = Heading.DOWN;
  private double speed;
  private Point position = Point.ORIGIN;

  /** Takes up edited clips without moving the character. */
  public void use(Gaits gaits) {
    this.gaits = gaits;
    if (!gaits.canGo(facing)) {
      facing =
          Stream.concat(Stream.of(Heading.RIGHT), DirectionEdits.EIGHT.stream())
              .filter(gaits::canGo)
              .findFirst()
              .orElse(facing);
    }
    choose();
  }

  public void press(Facing way) {
    if (held.add(way)) {
      choose();
    }
  }

  public void release(Facing way) {
    held.remove(way);
    choose();
  }

  /** The pace while a key is held. */
  public void setPace(Gaits.Pace pace) {
    if (pace != this.pace) {
      this.pace = pace;
      choose();
    }
  }

  /**
   * The ways that count, the one to show last: the diagonal of two keys if a clip shows it, or else
   * each key that a clip can show. Opposite keys cancel.
   */
  private List<Heading> going() {
    Predicate<Heading> shown = way -> gaits != null && gaits.canGo(way);
    return Heading.toward(
            held.stream().mapToInt(Facing::dx).sum(), held.stream().mapToInt(Facing::dy).sum())
        .filter(shown)
        .map(List::of)
        .orElseGet(
            () ->
                held.stream()
                    .filter(key -> !held.contains(key.opposite()))
                    .map(Heading::of)
                    .filter(shown)
                    .toList());
  }

  private void choose() {
    List<Heading> going = going();
    facing = going.isEmpty() ? facing : going.get(going.size() - 1);
    Gaits.Gait gait =
        Optional.ofNullable(gaits)
            .flatMap(known -> known.of(going.isEmpty() ? Gaits.Pace.STAND : pace, facing))
            .orElse(NOBODY);
    speed = gait.speed();
    if (!gait.clip().equals(player.clip())) {
      player.play(gait.clip());
    }
  }

  /** Moves on. Leaving the stage at one side brings the character back at the other. */
  public void advance(long nanos, Rect stage) {
    player.update(nanos);
    List<Heading> going = going();
    if (going.isEmpty()) {
      return;
    }
    int dx = going.stream().mapToInt(Heading::dx).sum();
    int dy = going.stream().mapToInt(Heading::dy).sum();
    double distance = speed * nanos / 1e9 / Math.hypot(dx, dy);
    position =
        new Point(
            wrapped(position.x() + distance * dx, stage.x(), stage.width()),
            wrapped(position.y() + distance * dy, stage.y(), stage.height()));
  }

  private static double wrapped(double value, int from, int length) {
    return length == 0 ? value : value - Math.floor((value - from) / length) * length;
  }

  public Point position() {
    return position;
  }

  /** Pixels a second now. */
  public double speed() {
    return speed;
  }

  public Clip clip() {
    return player.clip();
  }

  public Optional<Frame> frame() {
    return player.frame() == Schedule.NO_FRAME
        ? Optional.empty()
        : Optional.of(clip().frames().get(player.frame()));
  }
}
