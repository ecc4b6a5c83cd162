package framewalk.session.lab;

import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.List;

/** The prints that a walk has left on ground that scrolls under it. A pure function of time. */
public final class Footprints {
  private static final int MOST_STEPS = 64;

  /** A foot that slips less than this between two frames looks planted. */
  public static final double UNSEEN_SLIDE = 1;

  /**
   * A sole where it came down, from the sprite's position now.
   *
   * @param slide how far right the foot then slipped; 0 if it held or that is not known
   */
  public record Print(double x, double y, double width, double slide) {}

  private Footprints() {}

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
      double slide =
          back > 0 && then < slides.size() && Math.abs(slides.get(then)) >= UNSEEN_SLIDE
              ? slides.get(then)
              : 0;
      int frame = sequence.get(then);
      for (Rect sole :
          frame < study.contacts().size() ? study.contacts().get(frame) : List.<Rect>of()) {
        prints.add(
            new Print(
                sole.x() - velocity.x() * age / 1000,
                sole.bottom() - velocity.y() * age / 1000,
                sole.width(),
                slide));
      }
    }
    return prints;
  }
}
