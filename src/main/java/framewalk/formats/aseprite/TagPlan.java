package framewalk.formats.aseprite;

import framewalk.json.JsonText;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.PlayMode;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * How a clip is written as a tag.
 *
 * @param steps its frames in the file's order
 * @param stretched whether it lasts longer than the clip, whose frames are under a millisecond
 */
record TagPlan(Clip clip, List<Step> steps, String direction, int repeat, boolean stretched) {
  private static final double TOLERANCE = 1e-6;

  record Step(Frame frame, double milliseconds) {}

  static TagPlan of(Clip clip) {
    Schedule schedule = Schedule.of(clip);
    List<Integer> sequence = schedule.sequence();
    List<Double> durations = schedule.durationsMs();
    List<Step> pass = new ArrayList<>();
    double exactEnd = 0;
    double writtenEnd = 0;
    // Each end is rounded, not each length, so that the errors do not add up.
    for (int i = 0; i < sequence.size(); i++) {
      exactEnd += durations.get(i);
      double length = Math.max(1, Math.floor(exactEnd + 0.5) - writtenEnd);
      pass.add(new Step(clip.frames().get(sequence.get(i)), length));
      writtenEnd += length;
    }
    boolean stretched = writtenEnd > exactEnd + 1;
    PlayMode mode = clip.mode();
    int count = clip.frames().size();
    // A frame has one duration both ways, so a ping-pong that needs rounding is spelled out.
    if (mode.pingPong() && count > 1 && durations.stream().allMatch(TagPlan::isWhole)) {
      // Phaser plays pingpong_reverse forwards, so the way out is always written as it plays.
      return new TagPlan(clip, pass.subList(0, count), "pingpong", mode.loop() ? 0 : 2, stretched);
    }
    boolean reverse = !mode.pingPong() && mode.direction() == PlayMode.Direction.REVERSE;
    if (reverse) {
      Collections.reverse(pass);
    }
    return new TagPlan(clip, pass, reverse ? "reverse" : "forward", mode.loop() ? 0 : 1, stretched);
  }

  private static boolean isWhole(double milliseconds) {
    return Math.abs(milliseconds - Math.rint(milliseconds)) < TOLERANCE;
  }

  /** One for all the tags that last too long. */
  static Optional<String> warning(List<TagPlan> plans) {
    return plans.stream()
        .filter(TagPlan::stretched)
        .findFirst()
        .map(
            plan ->
                "a frame lasts at least a millisecond in this format, so clips such as \""
                    + plan.clip().name()
                    + "\" play slower; lower their fps");
  }

  JsonText toJson(int firstFrame) {
    return JsonText.object()
        .put("name", clip.name())
        .put("from", firstFrame)
        .put("to", firstFrame + steps.size() - 1)
        .put("direction", direction)
        .put("repeat", repeat == 0 ? null : JsonText.of(Integer.toString(repeat)))
        .put("color", "#000000ff");
  }
}
