package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Rect;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sets of directions, and correcting which clip faces which way. */
public final class DirectionEdits {
  /** The directions of a full set of four, in the order that most sheets have them. */
  public static final List<Heading> FOUR =
      List.of(Heading.DOWN, Heading.LEFT, Heading.RIGHT, Heading.UP);

  public static final List<Heading> EIGHT = List.of(Heading.values());

  /** The views that give all eight when three of them are mirrored. */
  public static final List<Heading> FIVE = EIGHT.subList(0, 5);

  private DirectionEdits() {}

  /** The order that clips are listed in, whatever the sheet's. */
  public static List<Heading> listed(Collection<Heading> directions) {
    return (FOUR.containsAll(directions) ? FOUR : EIGHT)
        .stream().filter(directions::contains).toList();
  }

  /** The change in which two directions take each other's place. */
  public static UnaryOperator<Heading> swapping(Heading one, Heading other) {
    return way -> way == one ? other : way == other ? one : way;
  }

  /**
   * Moves the art of each direction to the one that {@code change} gives for it. Names, headings,
   * velocities and places in the list stay. An action that lacks a direction needed is left alone.
   */
  public static Document redirect(
      Document document, Predicate<Clip> among, UnaryOperator<Heading> change) {
    Map<String, Clip> artByName = new HashMap<>();
    for (Map<Heading, Clip> action : byAction(document.clips().stream().filter(among).toList())) {
      if (action.keySet().stream().map(change).allMatch(action::containsKey)) {
        redirected(action, change)
            .forEach(
                (way, clip) -> artByName.put(Objects.requireNonNull(action.get(way)).name(), clip));
      }
    }
    return document.withEachClip(
        clip ->
            artByName
                .getOrDefault(clip.name(), clip)
                .withName(clip.name())
                .withHeading(clip.heading())
                .withVelocity(clip.velocity()));
  }

  /** Mirrored sides follow the drawn ones, if those still give every direction. */
  private static Map<Heading, Clip> redirected(
      Map<Heading, Clip> action, UnaryOperator<Heading> change) {
    Map<Heading, Clip> moved = new EnumMap<>(Heading.class);
    action.forEach((way, clip) -> moved.put(change.apply(way), clip));
    List<Heading> drawn = drawnIn(action);
    List<Heading> places = drawn.stream().map(change).toList();
    if (action.keySet().stream()
        .allMatch(way -> places.contains(way) || places.contains(way.mirrored()))) {
      for (Heading way : drawn) {
        Heading opposite = change.apply(way).mirrored();
        if (action.containsKey(opposite) && !places.contains(opposite)) {
          Clip twin = drawn.contains(way.mirrored()) ? null : action.get(way.mirrored());
          moved.put(
              opposite,
              twin != null
                  ? twin
                  : DirectionVariants.mirrored(Objects.requireNonNull(action.get(way))));
        }
      }
    }
    return moved;
  }

  /** The action's directions, less those that only mirror the other side. */
  public static List<Heading> drawnIn(Map<Heading, Clip> action) {
    return action.entrySet().stream()
        .filter(side -> !mirrors(side.getValue(), action.get(side.getKey().mirrored())))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static boolean mirrors(Clip clip, @Nullable Clip other) {
    return other != null
        && clip.flip().x()
        && !other.flip().x()
        && areasOf(clip).equals(areasOf(other));
  }

  private static List<Rect> areasOf(Clip clip) {
    return clip.frames().stream().map(Frame::area).toList();
  }

  /** The first of the actions that have the most directions. */
  public static Map<Heading, Clip> fullestAction(List<Clip> clips) {
    return byAction(clips).stream().max(Comparator.comparingInt(Map::size)).orElse(Map.of());
  }

  /** Not by name, since {@code walk_left} may go with {@code walk_down} or {@code WalkFront}. */
  private static Collection<Map<Heading, Clip>> byAction(List<Clip> clips) {
    Map<String, Map<Heading, Clip>> actions = new LinkedHashMap<>();
    for (Clip clip : clips) {
      ClipName name = ClipName.of(clip.name());
      name.heading()
          .ifPresent(
              way ->
                  actions
                      .computeIfAbsent(name.action(), action -> new EnumMap<>(Heading.class))
                      .putIfAbsent(way, clip));
    }
    return actions.values();
  }
}
