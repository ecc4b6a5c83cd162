package framewalk.session.lab;

import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Player;
import framewalk.playback.Schedule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character walked round a stage by held keys, as a game would move it. */
public final class TestDrive {
  private static final Gaits.Gait NOBODY = new Gaits.Gait(Clip.of("none", List.of()), 0);

  private final Player player = new Player(NOBODY.clip());
  private final Set<Facing> held = new LinkedHashSet<>();
  private @Nullable Gaits gaits;
  private Gaits.Pace pace = Gaits.Pace.WALK;
  private Facing facing = Facing.DOWN;
  private double speed;
  private Point position = Point.ORIGIN;

  /** Takes up edited clips without moving the character. */
  public void use(Gaits gaits) {
    this.gaits = gaits;
    if (!gaits.canGo(facing)) {
      facing =
          Stream.of(Facing.RIGHT, Facing.DOWN, Facing.UP)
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

  /** The keys that count: those that some clip can show, and whose opposite is not held too. */
  private List<Facing> going() {
    Gaits known = gaits;
    return held.stream()
        .filter(way -> known != null && known.canGo(way) && !held.contains(way.opposite()))
        .toList();
  }

  private void choose() {
    List<Facing> going = going();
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
    List<Facing> going = going();
    if (going.isEmpty()) {
      return;
    }
    double distance = speed * nanos / 1e9 / Math.sqrt(going.size());
    position =
        new Point(
            wrapped(
                position.x() + distance * going.stream().mapToInt(Facing::dx).sum(),
                stage.x(),
                stage.width()),
            wrapped(
                position.y() + distance * going.stream().mapToInt(Facing::dy).sum(),
                stage.y(),
                stage.height()));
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
