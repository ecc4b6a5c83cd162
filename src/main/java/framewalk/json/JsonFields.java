package framewalk.json;

import framewalk.model.Extras;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads an object key by key, and remembers the keys that nobody asked for. */
public final class JsonFields {
  private final JsonValue object;
  private final Map<String, JsonValue> unread;
  private final Map<String, JsonFields> parts = new HashMap<>();

  public JsonFields(JsonValue object) {
    this.object = object;
    this.unread = object.asMembers();
  }

  public JsonValue required(String key) {
    return optional(key).orElseThrow(() -> object.error("\"" + key + "\" is missing; add it"));
  }

  /** A {@code null} counts as left out. */
  public Optional<JsonValue> optional(String key) {
    return Optional.ofNullable(unread.remove(key)).filter(value -> !value.isNull());
  }

  /** The list under this key; empty if it is left out. */
  public <T> List<T> list(String key, Function<JsonValue, T> read) {
    return optional(key).map(value -> value.asList(read)).orElse(List.of());
  }

  /** An inner object whose unknown keys are kept with this one's. */
  public <T> Optional<T> part(String key, Function<JsonFields, T> read) {
    return optional(key)
        .map(
            value -> {
              JsonFields part = new JsonFields(value);
              parts.put(key, part);
              return read.apply(part);
            });
  }

  /** Changes {@code base} by the key's value if there is one, blaming the key for a refusal. */
  public <T, V> T apply(
      T base, String key, Function<JsonValue, V> read, BiFunction<T, V, T> change) {
    return optional(key)
        .map(
            value -> {
              V parsed = read.apply(value);
              return value.check(() -> change.apply(base, parsed));
            })
        .orElse(base);
  }

  /** See {@link JsonValue#check}. */
  public <T> T check(Supplier<T> build) {
    return object.check(build);
  }

  /** Everything not read so far. */
  public Extras rest() {
    Map<String, String> json = new LinkedHashMap<>();
    unread.forEach((key, value) -> json.put(key, value.toText().text()));
    Map<String, Extras> nested = new HashMap<>();
    parts.forEach((key, part) -> nested.put(key, part.rest()));
    nested.values().removeIf(Extras::isEmpty);
    return json.isEmpty() && nested.isEmpty() ? Extras.NONE : new Extras(json, nested);
  }
}
