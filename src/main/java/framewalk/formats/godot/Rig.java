package framewalk.formats.godot;

import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The nodes that stand for boxes and points: enough of each name for the frame that has most. */
final class Rig {
  /** A property that clips animate. Its value is null on a frame where it does not matter. */
  record Property(String name, Function<Frame, @Nullable String> value) {}

  /** A node that follows the box or point that comes {@code index}th among those of its name. */
  record Part(String parent, String node, int index, List<Property> properties) {
    String path() {
      return parent + "/" + node;
    }
  }

  final GodotNames boxNames;
  final GodotNames pointNames;
  final List<Part> shapes = new ArrayList<>();
  final List<Part> markers = new ArrayList<>();

  Rig(List<Pass> passes) {
    Map<String, Integer> boxes = mostOfEach(passes, step -> step.boxes().stream().map(Box::name));
    Map<String, Integer> points =
        mostOfEach(passes, step -> step.points().stream().map(NamedPoint::name));
    boxNames = GodotNames.ofNodes(boxes.keySet());
    pointNames = GodotNames.ofNodes(points.keySet());
    boxes.forEach((name, most) -> IntStream.range(0, most).forEach(i -> addShape(name, i)));
    points.forEach((name, most) -> IntStream.range(0, most).forEach(i -> addMarker(name, i)));
  }

  private static Map<String, Integer> mostOfEach(
      List<Pass> passes, Function<Frame, Stream<String>> names) {
    Map<String, Integer> most = new LinkedHashMap<>();
    for (Pass pass : passes) {
      for (Frame step : pass.steps()) {
        Map<String, Integer> seen = new HashMap<>();
        names
            .apply(step)
            .forEach(name -> most.merge(name, seen.merge(name, 1, Integer::sum), Math::max));
      }
    }
    return most;
  }

  private void addShape(String name, int index) {
    Function<Frame, Optional<Box>> box =
        step -> step.boxes().stream().filter(b -> b.name().equals(name)).skip(index).findFirst();
    List<Property> properties =
        List.of(
            following("position", box, Rig::centre),
            following("shape:size", box, b -> Literals.vector(b.width(), b.height())),
            new Property("disabled", step -> String.valueOf(box.apply(step).isEmpty())));
    String node = index == 0 ? "Shape" : "Shape" + (index + 1);
    shapes.add(new Part("Boxes/" + boxNames.of(name), node, index, properties));
  }

  private void addMarker(String name, int index) {
    Function<Frame, Optional<NamedPoint>> point =
        step -> step.points().stream().filter(p -> p.name().equals(name)).skip(index).findFirst();
    List<Property> properties =
        List.of(
            following("position", point, p -> Literals.vector(p.position())),
            new Property("visible", step -> String.valueOf(point.apply(step).isPresent())));
    String node = index == 0 ? pointNames.of(name) : pointNames.another(name);
    markers.add(new Part("Points", node, index, properties));
  }

  private static <T> Property following(
      String name, Function<Frame, Optional<T>> mark, Function<T, String> literal) {
    return new Property(name, step -> mark.apply(step).map(literal).orElse(null));
  }

  private static String centre(Box box) {
    return Literals.vector(box.x() + box.width() / 2, box.y() + box.height() / 2);
  }

  List<Part> parts() {
    return Stream.concat(shapes.stream(), markers.stream()).toList();
  }
}
