package framewalk.formats.texturepacker;

import framewalk.formats.read.Milliseconds;
import framewalk.formats.read.Regions;
import framewalk.json.JsonValue;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.PlayMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One animation of a Phaser animation file, whose frames are in textures that it only names. */
record PhaserAnimation(String name, List<Step> steps, JsonValue json) {
  private static final double DEFAULT_RATE = 24;
  private static final List<String> UNKEPT = List.of("delay", "hideOnComplete", "randomFrame");

  /**
   * One entry of the animation's list.
   *
   * @param texture the key that the game loads the texture under
   * @param frame a name in that texture; null for all of its frames
   * @param ms 0 for the animation's frame time
   */
  record Step(String texture, @Nullable String frame, double ms) {}

  /** Whether the JSON is a list of animations, or a single one. */
  static boolean isFile(JsonValue root) {
    return root.find("anims").filter(JsonValue::isArray).isPresent()
        || Stream.of("key", "type", "frames").allMatch(key -> root.find(key).isPresent());
  }

  static List<PhaserAnimation> allIn(JsonValue root) {
    return root.find("anims")
        .map(list -> list.asList(PhaserAnimation::read))
        .orElseGet(() -> List.of(read(root)));
  }

  private static PhaserAnimation read(JsonValue json) {
    List<Step> steps =
        json.find("frames")
            .map(
                frames ->
                    frames.isText()
                        ? List.of(new Step(frames.asText(), null, 0))
                        : frames.asList(step -> step(step, json)))
            .orElse(List.of());
    return new PhaserAnimation(FrameEntries.name(json.get("key")), steps, json);
  }

  private static Step step(JsonValue json, JsonValue animation) {
    JsonValue texture =
        json.find("key")
            .or(() -> animation.find("defaultTextureKey"))
            .orElseGet(() -> json.get("key"));
    return new Step(
        FrameEntries.name(texture),
        json.find("frame").map(FrameEntries::name).orElse("0"),
        amount(json, "duration"));
  }

  /** The clip, of those frames that {@code framesOf} finds for the steps. */
  Clip toClip(Function<Step, List<Frame>> framesOf, Set<String> warnings) {
    List<Frame> frames = new ArrayList<>();
    List<Double> durations = new ArrayList<>();
    for (Step step : steps) {
      frames.addAll(framesOf.apply(step));
      durations.addAll(Collections.nCopies(frames.size() - durations.size(), step.ms()));
    }
    double repeat = json.find("repeat").map(FrameEntries::number).orElse(0.0);
    PlayMode mode =
        PlayMode.LOOP
            .withLoop(repeat < 0)
            .withPingPong(FrameEntries.flag(json, "yoyo").orElse(false));
    warnOfLosses(repeat, mode, warnings);
    double rate = rate(frames.size());
    double pause = mode.equals(PlayMode.LOOP) ? amount(json, "repeatDelay") : 0;
    return json.check(
        () -> timed(Regions.clipOf(name, frames).withMode(mode).withFps(rate), durations, pause));
  }

  private double rate(int frameCount) {
    double rate = amount(json, "frameRate");
    double total = amount(json, "duration");
    if (rate > 0) {
      return rate;
    }
    return total > 0 && frameCount > 0 ? frameCount * 1000 / total : DEFAULT_RATE;
  }

  /** A duration replaces the frame time, as it has since Phaser 3.80. The pause ends each pass. */
  private static Clip timed(Clip clip, List<Double> own, double pause) {
    if (own.isEmpty() || (pause == 0 && own.stream().allMatch(ms -> ms == 0))) {
      return clip;
    }
    List<Double> durations = new ArrayList<>(own);
    durations.replaceAll(ms -> ms > 0 ? ms : 1000 / clip.fps());
    int last = durations.size() - 1;
    durations.set(last, durations.get(last) + pause);
    return Milliseconds.timed(clip, durations);
  }

  private void warnOfLosses(double repeat, PlayMode mode, Set<String> warnings) {
    if (repeat > 0) {
      warnings.add(
          "animations that repeat a set number of times now play once; make them loop, or repeat them in the game");
    }
    if (mode.loop() && mode.pingPong() && amount(json, "repeatDelay") > 0) {
      warnings.add("the repeatDelay of a yoyo was not kept; hold the first frame longer instead");
    }
    UNKEPT.stream()
        .filter(key -> FrameEntries.flag(json, key).orElse(false))
        .forEach(
            key ->
                warnings.add(
                    "the animations' \"" + key + "\" was not kept; set it again in the game"));
  }

  /** A rate or a time; 0 if it is not set. */
  private static double amount(JsonValue json, String key) {
    return json.find(key).map(FrameEntries::number).filter(number -> number > 0).orElse(0.0);
  }
}
