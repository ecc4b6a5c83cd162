package framewalk.formats.godot.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Values by name: a dictionary, a heading's attributes or the properties under it. */
record Fields(Map<String, Value> values, int line) {
  Optional<Value> find(String name) {
    return Optional.ofNullable(values.get(name)).filter(value -> !value.isNull());
  }

  Value get(String name) {
    return find(name).orElseThrow(() -> Cursor.damaged(line, "\"" + name + "\" is missing"));
  }

  String text(String name) {
    return find(name).map(Value::asText).orElse("");
  }

  double number(String name, double otherwise) {
    return find(name).map(Value::asNumber).orElse(otherwise);
  }

  boolean isOn(String name) {
    return find(name).map(Value::asBoolean).orElse(false);
  }

  List<Value> list(String name) {
    return find(name).map(Value::asList).orElse(List.of());
  }
}
