package framewalk.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The keys of a clip-file object that Framewalk does not know, kept so that a save loses none.
 *
 * @param json each key's value as JSON text, in the file's order
 * @param nested the unknown keys inside the object's plain parts, such as its {@code hotspot}
 */
public record Extras(Map<String, String> json, Map<String, Extras> nested) {
  public static final Extras NONE = new Extras(Map.of(), Map.of());

  public Extras {
    json = json.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(json));
    nested = Map.copyOf(nested);
  }

  /** The unknown keys inside the part with this key. */
  public Extras inside(String key) {
    return nested.getOrDefault(key, NONE);
  }

  public boolean isEmpty() {
    return json.isEmpty() && nested.isEmpty();
  }
}
