package framewalk.session.lab;

import framewalk.analysis.walk.Walk;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.List;

/** The prints that a walk has left on ground that scrolls under it. A pure function of time. */
public final class Footprints {
  private static final int MOST_STEPS = 64;

  /** Art is drawn in whole pixels, so a foot that slips no more than one looks planted. */
  private static final double UNSEEN_SLIDE = 1;

  /** A velocity this far from the art's speed, as a share of it, skates at every step. */
  private static final double WRONG_SPEED = 0.12;

  /**
   * A sole where it came down, from the sprite's position now.
   *
   * @param slide how far right the foot then slipped; 0 if it held or that is not known
   * @param tracked whether the foot was followed into the next frame, so that its slide is known
   */
  public record Print(double x, double y, double width, double slide, boolean tracked) {}

  private Footprints() {}

  /** Whether this velocity is plainly not the one that the art walks at. */
  public static boolean isWrong(double velocityX, double speed) {
    return Math.abs(velocityX - speed) > WRONG_SPEED * Math.abs(speed);
  }

  /**
   * Whether a slide is worth showing. At the right speed, uneven drawing leaves slides that cancel
   * out, and only those over half a step catch the eye.
   */
  public static boolean isSeen(double slide, Walk walk, double velocityX) {
    double halfAStep = Math.abs(walk.speed()) / walk.fps() / 2;
    return Math.abs(slide)
        > (isWrong(velocityX, walk.speed()) ? 0 : Math.max(UNSEEN_SLIDE, halfAStep));
  }

  /** Newest first. {@code nanos} is the player's time in the clip. */
  public static List<Print> at(long nanos, Schedule schedule, WalkLab.Study study, Point velocity) {
    List<Integer> sequence = schedule.sequence();
    List<Double> millis = schedule.durationsMs();
    List<Print> prints = new ArrayList<>();
    if (sequence.isEmpty()) {
      return prints;
    }
    double age =
        (schedule.clip().mode().loop() ? nanos % Math.max(1, schedule.passNanos()) : nanos) / 1e6;
    int step = 0;
    while (step < sequence.size() - 1 && age >= millis.get(step) - 1e-5) {
      age -= millis.get(step++);
    }
    List<Double> slides = study.walk().map(walk -> walk.slides(velocity.x())).orElse(List.of());
    for (int back = 0;
        back < MOST_STEPS && (back <= step || schedule.clip().mode().loop());
        back++) {
      int then = Math.floorMod(step - back, sequence.size());
      age += back == 0 ? 0 : millis.get(then);
      double known = then < slides.size() ? slides.get(then) : Double.NaN;
      double slide =
          back > 0 && study.walk().filter(walk -> isSeen(known, walk, velocity.x())).isPresent()
              ? known
              : 0;
      int frame = sequence.get(then);
      for (Rect sole :
          frame < study.contacts().size() ? study.contacts().get(frame) : List.<Rect>of()) {
        prints.add(
            new Print(
                sole.x() - velocity.x() * age / 1000,
                sole.bottom() - velocity.y() * age / 1000,
                sole.width(),
                slide,
                back > 0 && !Double.isNaN(known)));
      }
    }
    return prints;
  }
}
