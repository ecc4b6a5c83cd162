package framewalk.json;

import framewalk.model.Extras;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * JSON to be written. Objects and lists go on one line unless they are told to spread, which
 * Jackson's printers cannot choose value by value. Nothing depends on the locale or the system.
 */
public abstract sealed class JsonText {
  private JsonText() {}

  /** Text that is JSON already. */
  public static JsonText raw(String json) {
    return new Scalar(json);
  }

  public static JsonText of(String text) {
    StringBuilder escaped = new StringBuilder();
    JsonStringEncoder.getInstance().quoteAsString(text, escaped);
    StringBuilder quoted = new StringBuilder("\"");
    // Half of a surrogate pair has no UTF-8 form, and would be saved as a question mark.
    escaped
        .codePoints()
        .forEach(
            point -> {
              if (Character.getType(point) == Character.SURROGATE) {
                quoted.append("\\u").append(Integer.toHexString(point));
              } else {
                quoted.appendCodePoint(point);
              }
            });
    return raw(quoted.append('"').toString());
  }

  /** A whole number has no decimal point, and none has an exponent. */
  public static JsonText of(double number) {
    long whole = (long) number;
    return raw(
        whole == number
            ? Long.toString(whole)
            : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }

  public static JsonText of(boolean truth) {
    return raw(Boolean.toString(truth));
  }

  public static JsonText of(Enum<?> constant) {
    return of(constant.name().toLowerCase(Locale.ROOT));
  }

  public static Members object() {
    return new Members();
  }

  public static <T> Container array(List<T> items, Function<T, JsonText> write) {
    Container array = new Container("[", "]", "");
    items.forEach(item -> array.add("", write.apply(item)));
    return array;
  }

  /** The text, with no line break at its end. */
  public String text() {
    StringBuilder out = new StringBuilder();
    write(out, "");
    return out.toString();
  }

  abstract void write(StringBuilder out, String indent);

  private static final class Scalar extends JsonText {
    private final String json;

    Scalar(String json) {
      this.json = json;
    }

    @Override
    void write(StringBuilder out, String indent) {
      out.append(json);
    }
  }

  /** An object or a list. */
  public static sealed class Container extends JsonText {
    private record Entry(String label, JsonText value) {}

    private final String open;
    private final String close;
    private final String padding;
    private final List<Entry> entries = new ArrayList<>();
    private boolean spread;

    private Container(String open, String close, String padding) {
      this.open = open;
      this.close = close;
      this.padding = padding;
    }

    void add(String label, JsonText value) {
      entries.add(new Entry(label, value));
    }

    /** Puts each entry on a line of its own. */
    public JsonText spread() {
      spread = true;
      return this;
    }

    @Override
    void write(StringBuilder out, String indent) {
      out.append(open);
      String inner = spread ? indent + "  " : indent;
      String separator = spread ? "\n" + inner : padding;
      for (Entry entry : entries) {
        out.append(separator).append(entry.label());
        entry.value().write(out, inner);
        separator = spread ? ",\n" + inner : ", ";
      }
      if (!entries.isEmpty()) {
        out.append(spread ? "\n" + indent : padding);
      }
      out.append(close);
    }
  }

  /** An object, written in the order that its members were put. */
  public static final class Members extends Container {
    private Members() {
      super("{", "}", " ");
    }

    /** Leaves the key out if the value is null. */
    public Members put(String key, @Nullable JsonText value) {
      if (value != null) {
        add(of(key).text() + ": ", value);
      }
      return this;
    }

    public Members put(String key, String text) {
      return put(key, of(text));
    }

    public Members put(String key, double number) {
      return put(key, of(number));
    }

    public Members put(String key, boolean truth) {
      return put(key, of(truth));
    }

    public Members putAll(Extras extras) {
      extras.json().forEach((key, json) -> put(key, raw(json)));
      return this;
    }
  }
}
