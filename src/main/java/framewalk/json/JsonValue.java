package framewalk.json;

import framewalk.model.FramewalkException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/**
 * A value in a JSON text. Asking it for what it is not gives an error with line, column and key.
 */
public final class JsonValue {
  private static final int LONGEST_QUOTE = 40;

  private final @Nullable JsonValue parent;

  /** A name in an object or an index in an array. */
  private final Object key;

  private final JsonToken token;
  private final String text;
  private final int line;
  private final int column;
  private final List<JsonValue> children;

  JsonValue(
      @Nullable JsonValue parent, Object key, JsonToken token, String text, int line, int column) {
    this.parent = parent;
    this.key = key;
    this.token = token;
    this.text = text;
    this.line = line;
    this.column = column;
    this.children = token.isScalarValue() ? List.of() : new ArrayList<>();
  }

  void add(JsonValue child) {
    children.add(child);
  }

  public boolean isNull() {
    return token == JsonToken.VALUE_NULL;
  }

  public boolean isObject() {
    return token == JsonToken.START_OBJECT;
  }

  public boolean isArray() {
    return token == JsonToken.START_ARRAY;
  }

  public boolean isText() {
    return token == JsonToken.VALUE_STRING;
  }

  public boolean isNumber() {
    return token.isNumeric();
  }

  /**
   * The member with this key, as JavaScript would see it: the last of that name, and none if it is
   * {@code null} or this is no object.
   */
  public Optional<JsonValue> find(String name) {
    return children.stream()
        .filter(child -> child.key.equals(name))
        .reduce((earlier, later) -> later)
        .filter(child -> !child.isNull());
  }

  /** The list under this key; empty if there is none. */
  public <T> List<T> list(String name, Function<JsonValue, T> read) {
    return find(name).map(list -> list.asList(read)).orElse(List.of());
  }

  /** As {@link #find}, for a member that must be there. */
  public JsonValue get(String name) {
    expect(isObject(), "an object in { }");
    return find(name).orElseThrow(() -> error("\"" + name + "\" is missing; add it"));
  }

  public String asText() {
    expect(token == JsonToken.VALUE_STRING, "text in quotes");
    return text;
  }

  public boolean asBoolean() {
    expect(token.isBoolean(), "true or false");
    return token == JsonToken.VALUE_TRUE;
  }

  public double asNumber() {
    expect(token.isNumeric(), "a number");
    return Double.parseDouble(text);
  }

  /** Takes {@code 32.0} as well as {@code 32}. */
  public int asInt() {
    expect(token.isNumeric() && asNumber() == Math.rint(asNumber()), "a whole number");
    expect(Math.abs(asNumber()) <= Integer.MAX_VALUE, "a smaller number");
    return (int) asNumber();
  }

  /** The constant that the text names, in any letter case. */
  public <E extends Enum<E>> E asEnum(Class<E> type) {
    List<String> words = new ArrayList<>();
    for (E constant : type.getEnumConstants()) {
      if (constant.name().equalsIgnoreCase(asText())) {
        return constant;
      }
      words.add(JsonText.of(constant).text());
    }
    throw error("expected " + String.join(" or ", words) + ", but found " + describe());
  }

  public <T> List<T> asList(Function<JsonValue, T> read) {
    expect(token == JsonToken.START_ARRAY, "a list in [ ]");
    return children.stream().map(read).toList();
  }

  /** The object's members, in the order written. */
  public Map<String, JsonValue> asMembers() {
    expect(isObject(), "an object in { }");
    Map<String, JsonValue> members = new LinkedHashMap<>();
    for (JsonValue child : children) {
      if (members.put(child.key.toString(), child) != null) {
        throw child.error("this key is given twice; remove one");
      }
    }
    return members;
  }

  /** Reads each member with its key, in the order written. Keys may repeat. */
  public <T> List<T> mapMembers(BiFunction<String, JsonValue, T> read) {
    expect(isObject(), "an object in { }");
    return children.stream().map(child -> read.apply(child.key.toString(), child)).toList();
  }

  /** Builds something from values already read, and blames this value if it refuses them. */
  public <T> T check(Supplier<T> build) {
    try {
      return build.get();
    } catch (FramewalkException e) {
      throw error(e.getMessage());
    }
  }

  public FramewalkException error(String problem) {
    String where = "line " + line + ", column " + column + (parent == null ? "" : ", " + path());
    return new FramewalkException(where + ": " + problem);
  }

  /** This value to write out again. Numbers keep every digit. */
  public JsonText toText() {
    return switch (token) {
      case START_OBJECT -> {
        JsonText.Members members = JsonText.object();
        children.forEach(child -> members.put(child.key.toString(), child.toText()));
        yield members;
      }
      case START_ARRAY -> JsonText.array(children, JsonValue::toText);
      case VALUE_STRING -> JsonText.of(text);
      default -> JsonText.raw(text);
    };
  }

  private String path() {
    if (parent == null) {
      return "";
    }
    String outer = parent.path();
    return key instanceof Integer
        ? outer + "[" + key + "]"
        : outer + (outer.isEmpty() ? "" : ".") + key;
  }

  private void expect(boolean met, String what) {
    if (!met) {
      throw error("expected " + what + ", but found " + describe());
    }
  }

  private String describe() {
    String found = toText().text();
    return found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "…" : found;
  }
}
