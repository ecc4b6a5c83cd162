package framewalk.formats.write;

import static java.util.Objects.requireNonNull;

import framewalk.edit.FrameEdits;
import framewalk.edit.UniqueNames;
import framewalk.json.JsonText;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Heading;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.task.Cancellation;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A clip for a format that is only a list of named regions: one pass as {@link EvenSteps} on a
 * {@link CentredCanvas}.
 *
 * @param name the clip's name, as near as the format allows
 * @param fps steps a second
 */
public record UnrolledClip(Clip clip, String name, double fps, List<Step> steps) {
  /** For writing and reading alike. A region is a few hundred bytes of text. */
  public static final int MOST_REGIONS = 250_000;

  // Engines pass over these fields. They let a reader fold the steps into the clip again.
  public static final String NAME = "fwName";
  public static final String FPS = "fwFps";
  public static final String MODE = "fwMode";
  public static final String BLEND = "fwBlend";
  public static final String FACING = "fwFacing";
  public static final String HEADING = "fwHeading";
  public static final String VELOCITY = "fwVelocity";
  public static final String HOLD = "fwHold";
  public static final String REPEAT = "fwRepeat";
  public static final Set<String> FIELDS =
      Set.of(NAME, FPS, MODE, BLEND, FACING, HEADING, VELOCITY, HOLD, REPEAT);

  /**
   * One region.
   *
   * @param frame has the canvas as its full frame; a step that only holds the last has no events
   * @param fields plain ASCII on one line, to be written as they are
   */
  public record Step(Frame frame, Map<String, String> fields) {
    /** Where the stored pixels sit on the canvas, and the canvas's size. */
    public Rect trim() {
      return requireNonNull(frame.trim());
    }

    public Point hotspot() {
      return requireNonNull(frame.hotspot());
    }
  }

  /** {@code forbidden} matches what the format cannot have in a name. */
  public static List<UnrolledClip> allOf(PackedClips packed, Pattern forbidden) {
    CentredCanvas canvas = CentredCanvas.around(packed.clips());
    UniqueNames names =
        new UniqueNames(
            packed.clips().stream()
                .filter(clip -> !forbidden.matcher(clip.name()).find())
                .toList());
    List<UnrolledClip> spelled = new ArrayList<>();
    long total = 0;
    for (Clip clip : packed.clips()) {
      EvenSteps even = EvenSteps.of(clip);
      total += even.frames().size();
      if (total > MOST_REGIONS) {
        throw new FramewalkException(
            "the clips take over 250,000 equal steps; export fewer, or even out their holds");
      }
      String safe = forbidden.matcher(clip.name()).replaceAll("_");
      String name = safe.equals(clip.name()) ? safe : names.claimName(safe);
      spelled.add(new UnrolledClip(clip, name, even.fps(), stepsOf(clip, name, even, canvas)));
    }
    return spelled;
  }

  /** About holds that were rounded and names that were changed. */
  public static List<String> warnings(List<UnrolledClip> clips) {
    Stream<String> renamed =
        clips.stream()
            .filter(spelled -> !spelled.name.equals(spelled.clip.name()))
            .limit(1)
            .map(
                spelled ->
                    "the format cannot hold some characters of clip names, so they became \"_\", as in \""
                        + spelled.name
                        + "\"; use those names in the game, or rename the clips");
    return Stream.concat(
            EvenSteps.warnings(clips.stream().map(UnrolledClip::clip).toList()).stream(), renamed)
        .toList();
  }

  private static List<Step> stepsOf(Clip clip, String name, EvenSteps even, CentredCanvas canvas) {
    List<Step> steps = new ArrayList<>();
    int previous = -1;
    for (int index : even.frames()) {
      Cancellation.stopIfInterrupted();
      Frame frame = onCanvas(clip, clip.frames().get(index), canvas);
      if (index == previous) {
        steps.add(new Step(frame.withEvents(List.of()), Map.of(REPEAT, "1")));
      } else {
        Map<String, String> fields = steps.isEmpty() ? fieldsOf(clip, name) : new LinkedHashMap<>();
        if (frame.hold() != 1) {
          fields.put(HOLD, JsonText.of(frame.hold()).text());
        }
        steps.add(new Step(frame, fields));
      }
      previous = index;
    }
    return steps;
  }

  private static Map<String, String> fieldsOf(Clip clip, String name) {
    Map<String, String> fields = new LinkedHashMap<>();
    if (!name.equals(clip.name())) {
      fields.put(NAME, URLEncoder.encode(clip.name(), StandardCharsets.UTF_8));
    }
    fields.put(FPS, JsonText.of(clip.fps()).text());
    PlayMode mode = clip.mode();
    fields.put(
        MODE,
        mode.direction().name().toLowerCase(Locale.ROOT)
            + (mode.pingPong() ? " pingpong" : "")
            + (mode.loop() ? " loop" : " once"));
    if (clip.look().blend() == Blend.ADD) {
      fields.put(BLEND, "add");
    }
    Heading heading = clip.heading();
    if (heading != null) {
      fields.put(FACING, heading.facing().word());
      if (heading.isDiagonal()) {
        fields.put(HEADING, heading.word());
      }
    }
    Point velocity = clip.velocity();
    if (velocity != null) {
      fields.put(
          VELOCITY, JsonText.of(velocity.x()).text() + "," + JsonText.of(velocity.y()).text());
    }
    return fields;
  }

  private static Frame onCanvas(Clip clip, Frame frame, CentredCanvas canvas) {
    Rect place = canvas.place(clip, frame);
    double dx = canvas.halfWidth() - clip.hotspotOf(frame).x();
    double dy = canvas.halfHeight() - clip.hotspotOf(frame).y();
    return FrameEdits.withMarksMoved(frame, dx, dy)
        .withTrim(Rect.of(canvas.size()).moved(place.x(), place.y()))
        .withHotspot(new Point(canvas.halfWidth(), canvas.halfHeight()));
  }
}
