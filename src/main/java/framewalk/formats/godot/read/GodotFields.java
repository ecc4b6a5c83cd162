package framewalk.formats.godot.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Values by name: a dictionary, a heading's attributes or the properties under it. */
record GodotFields(Map<String, GodotValue> values, int line) {
  Optional<GodotValue> find(String name) {
    return Optional.ofNullable(values.get(name)).filter(value -> !value.isNull());
  }

  GodotValue get(String name) {
    return find(name).orElseThrow(() -> TextCursor.damaged(line, "\"" + name + "\" is missing"));
  }

  String text(String name) {
    return find(name).map(GodotValue::asText).orElse("");
  }

  double number(String name, double otherwise) {
    return find(name).map(GodotValue::asNumber).orElse(otherwise);
  }

  boolean isOn(String name) {
    return find(name).map(GodotValue::asBoolean).orElse(false);
  }

  List<GodotValue> list(String name) {
    return find(name).map(GodotValue::asList).orElse(List.of());
  }
}
