package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The other directions of a clip's action: making one by mirroring, and keeping them in step. */
public final class DirectionVariants {
  private DirectionVariants() {}

  /** The clips named for the same action in another direction. */
  public static List<Clip> of(Document document, Clip clip) {
    ClipName name = ClipName.of(clip.name());
    return document.clips().stream()
        .filter(other -> name.heading().isPresent() && !other.name().equals(clip.name()))
        .filter(
            other ->
                ClipName.of(other.name()).heading().isPresent()
                    && ClipName.of(other.name()).action().equals(name.action()))
        .toList();
  }

  /**
   * Gives them the clip's speed and mode; and its holds and events, if they have as many frames.
   */
  public static Document shareTiming(Document document, Clip model) {
    Set<String> names = of(document, model).stream().map(Clip::name).collect(Collectors.toSet());
    return ClipListEdits.change(
        document,
        names,
        clip -> {
          List<Frame> frames = new ArrayList<>(clip.frames());
          for (int i = 0; frames.size() == model.frames().size() && i < frames.size(); i++) {
            frames.set(
                i,
                frames
                    .get(i)
                    .withHold(model.frames().get(i).hold())
                    .withEvents(model.frames().get(i).events()));
          }
          return clip.withFps(model.fps()).withMode(model.mode()).withFrames(frames);
        });
  }

  /**
   * {@code walk_left} from {@code walk_right}: turned on its hotspot, with its facing and velocity.
   */
  public static Clip mirrored(Clip clip) {
    Optional<Heading> side = ClipName.headingOf(clip).filter(way -> way.dx() != 0);
    ClipName parts = ClipName.of(clip.name());
    // In a side view, the "up" of look_up is part of the action.
    ClipName stem =
        parts.heading().filter(way -> way.dx() != 0).isPresent()
            ? parts
            : new ClipName(clip.name(), "", "");
    String name =
        side.map(way -> stem.facing(mirroredWord(stem, way))).orElse(clip.name() + "_mirrored");
    Clip turned = Flips.withX(clip.withHeading(side.orElse(clip.heading())), !clip.flip().x());
    if (!clip.flip().hotspot()) {
      Flip across = Flip.NONE.withX(true);
      turned =
          Hotspots.withFrameHotspots(
              turned,
              clip.frames().stream()
                  .map(frame -> across.mirror(clip.hotspotOf(frame), frame.fullSize().width(), 0))
                  .toList());
    }
    Point velocity = clip.velocity();
    return turned
        .withName(name)
        .withSource(null)
        .withVelocity(velocity == null ? null : new Point(-velocity.x(), velocity.y()));
  }

  /** A diagonal name stays one, though the clip may be set only to face its side. */
  private static Heading mirroredWord(ClipName name, Heading looks) {
    return Heading.toward(-looks.dx(), name.heading().orElse(looks).dy()).orElseThrow();
  }

  /**
   * The clips of one action in their listed order, with any missing side mirrored from the other.
   */
  public static List<Clip> withBothSides(List<Clip> views) {
    Map<Heading, Clip> all = new EnumMap<>(Heading.class);
    views.forEach(view -> all.put(ClipName.headingOf(view).orElseThrow(), view));
    Map.copyOf(all)
        .forEach((way, view) -> all.computeIfAbsent(way.mirrored(), missing -> mirrored(view)));
    return DirectionEdits.listed(all.keySet()).stream().map(all::get).toList();
  }
}
