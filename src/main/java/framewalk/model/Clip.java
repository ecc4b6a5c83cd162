package framewalk.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named animation.
 *
 * @param hotspot the point of each frame that stands on the sprite's position, before the flip
 * @param facing the way that it looks as shown, after the flip; {@link #heading()} adds diagonals
 * @param velocity how fast the game should move the sprite, in pixels a second on screen
 * @param boxes boxes that every frame has, unless it has its own of that name
 */
public record Clip(
    String name,
    double fps,
    PlayMode mode,
    Point hotspot,
    Flip flip,
    Look look,
    @Nullable Facing facing,
    @Nullable Point velocity,
    List<Box> boxes,
    List<Frame> frames,
    @Nullable Source source,
    Extras extras) {

  public static final double DEFAULT_FPS = 10;

  private static final String HEADING = "heading";

  public Clip {
    Check.notBlank("a clip's name", name);
    Check.rate("fps", fps);
    Check.between("the frame count", frames.size(), 0, Limits.FRAMES);
    boxes = List.copyOf(boxes);
    frames = List.copyOf(frames);
  }

  /** A clip of these frames with the clip file's defaults for everything else. */
  public static Clip of(String name, List<Frame> frames) {
    return new Clip(
        name,
        DEFAULT_FPS,
        PlayMode.LOOP,
        Point.ORIGIN,
        Flip.NONE,
        Look.PLAIN,
        null,
        null,
        List.of(),
        frames,
        null,
        Extras.NONE);
  }

  /** The frame's hotspot as stored: its own, or else the clip's. */
  public Point hotspotOf(Frame frame) {
    Point own = frame.hotspot();
    return own == null ? hotspot : own;
  }

  /** The frame's hotspot in the picture as it is shown, after the flip. */
  public Point shownHotspotOf(Frame frame) {
    Size full = frame.fullSize();
    return flip.mirrorHotspot(hotspotOf(frame), full.width(), full.height());
  }

  /** The frame's own boxes, then those of the clip's that it does not replace. Unflipped. */
  public List<Box> boxesOf(Frame frame) {
    Stream<Box> shared =
        boxes.stream()
            .filter(box -> frame.boxes().stream().noneMatch(own -> own.name().equals(box.name())));
    return Stream.concat(frame.boxes().stream(), shared).toList();
  }

  /**
   * The way that it looks, of eight: the diagonal under {@code heading} in its extras, unless that
   * disagrees with its facing; or else its facing.
   */
  public @Nullable Heading heading() {
    Heading diagonal = storedDiagonal();
    if (diagonal != null && (facing == null || facing == diagonal.facing())) {
      return diagonal;
    }
    return facing == null ? null : Heading.of(facing);
  }

  private @Nullable Heading storedDiagonal() {
    String json = extras.json().getOrDefault(HEADING, "");
    return json.length() > 2 && json.startsWith("\"")
        ? Heading.named(json.substring(1, json.length() - 1))
            .filter(Heading::isDiagonal)
            .orElse(null)
        : null;
  }

  /**
   * Sets the facing and the {@code heading} key together. A studio's own value under that key is
   * never changed, so such a clip takes only the side of a diagonal.
   */
  public Clip withHeading(@Nullable Heading heading) {
    if (heading == heading()) {
      return this;
    }
    Map<String, String> json = new LinkedHashMap<>(extras.json());
    if (storedDiagonal() != null) {
      json.remove(HEADING);
    }
    if (heading != null && heading.isDiagonal()) {
      json.putIfAbsent(HEADING, '"' + heading.word() + '"');
    }
    return withFacing(heading == null ? null : heading.facing())
        .withExtras(new Extras(json, extras.nested()));
  }

  public Clip withName(String name) {
    return edited(draft -> draft.name = name);
  }

  public Clip withFps(double fps) {
    return edited(draft -> draft.fps = fps);
  }

  public Clip withMode(PlayMode mode) {
    return edited(draft -> draft.mode = mode);
  }

  public Clip withHotspot(Point hotspot) {
    return edited(draft -> draft.hotspot = hotspot);
  }

  public Clip withFlip(Flip flip) {
    return edited(draft -> draft.flip = flip);
  }

  public Clip withLook(Look look) {
    return edited(draft -> draft.look = look);
  }

  public Clip withFacing(@Nullable Facing facing) {
    return edited(draft -> draft.facing = facing);
  }

  public Clip withVelocity(@Nullable Point velocity) {
    return edited(draft -> draft.velocity = velocity);
  }

  public Clip withBoxes(List<Box> boxes) {
    return edited(draft -> draft.boxes = boxes);
  }

  public Clip withFrames(List<Frame> frames) {
    return edited(draft -> draft.frames = frames);
  }

  /** This clip with each frame changed in the same way. */
  public Clip withEachFrame(UnaryOperator<Frame> change) {
    return withFrames(frames.stream().map(change).toList());
  }

  public Clip withSource(@Nullable Source source) {
    return edited(draft -> draft.source = source);
  }

  public Clip withExtras(Extras extras) {
    return edited(draft -> draft.extras = extras);
  }

  private Clip edited(Consumer<Draft> change) {
    Draft draft = new Draft();
    change.accept(draft);
    return draft.toClip();
  }

  /** A changeable copy, so that each {@code with} method names only its own component. */
  private final class Draft {
    String name = name();
    double fps = fps();
    PlayMode mode = mode();
    Point hotspot = hotspot();
    Flip flip = flip();
    Look look = look();
    @Nullable Facing facing = facing();
    @Nullable Point velocity = velocity();
    List<Box> boxes = boxes();
    List<Frame> frames = frames();
    @Nullable Source source = source();
    Extras extras = extras();

    Clip toClip() {
      return new Clip(
          name, fps, mode, hotspot, flip, look, facing, velocity, boxes, frames, source, extras);
    }
  }
}
