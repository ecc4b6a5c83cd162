package framewalk.formats.hge;

import framewalk.formats.hge.Keywords.Flag;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code Type name { key = value, … }} of a script, with what it inherits.
 *
 * @param place where it starts, for messages
 */
record Block(
    String type, String name, String place, Map<String, List<String>> values, Set<Flag> flags) {
  /** Like C's {@code atof}, which reads {@code 12.0f} as 12. */
  private static final Pattern NUMBER = Pattern.compile("^[-+]?(\\d++\\.?\\d*+|\\.\\d++)");

  /** Empty if it is not given. */
  String text(String key, int index) {
    List<String> list = values.getOrDefault(key, List.of());
    return index < list.size() ? list.get(index) : "";
  }

  /** As in HGE, 0 if it is left out or is no number. */
  double number(String key, int index) {
    Matcher number = NUMBER.matcher(text(key, index));
    return number.find() ? Double.parseDouble(number.group()) : 0;
  }

  double numberOr(String key, double usual) {
    return values.containsKey(key) ? number(key, 0) : usual;
  }

  boolean truth(String key, int index) {
    return text(key, index).toLowerCase(Locale.ROOT).startsWith("t");
  }

  boolean has(Flag flag) {
    return flags.contains(flag);
  }

  @Override
  public String toString() {
    return type + " \"" + name + '"';
  }
}
