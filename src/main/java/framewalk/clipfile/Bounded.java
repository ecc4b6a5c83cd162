package framewalk.clipfile;

import framewalk.json.JsonValue;
import framewalk.model.Limits;

/**
 * Reads the values that a record takes several of at once, so that an error names the right key.
 */
final class Bounded {
  static final int FARTHEST_BACK = -Limits.COORDINATE;

  private Bounded() {}

  static double number(JsonValue value, int least) {
    double number = value.asNumber();
    if (number < least || number > Limits.COORDINATE) {
      throw value.error(
          number < least
              ? "it must be at least " + least
              : "it must be at most " + Limits.COORDINATE);
    }
    return number;
  }

  static int whole(JsonValue value, int least) {
    number(value, least);
    return value.asInt();
  }

  static String name(JsonValue value) {
    if (value.asText().isBlank()) {
      throw value.error("it must not be blank");
    }
    return value.asText();
  }
}
