package framewalk.model;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The checks that the records share. */
final class Check {
  private static final double LEAST_RATE = 1e-6;
  private static final double GREATEST_RATE = 1e6;

  private Check() {}

  static void coordinate(String what, double value) {
    between(what, value, -Limits.COORDINATE, Limits.COORDINATE);
  }

  static void atLeast(String what, double value, int least) {
    between(what, value, least, Limits.COORDINATE);
  }

  static void rate(String what, double value) {
    if (!(value > 0)) {
      throw new FramewalkException(what + " must be above 0");
    }
    between(what, value, LEAST_RATE, GREATEST_RATE);
  }

  static void between(String what, double value, double least, double most) {
    if (!(value >= least)) {
      throw new FramewalkException(what + " must be at least " + plain(least));
    }
    if (value > most) {
      throw new FramewalkException(what + " must be at most " + plain(most));
    }
  }

  static void notBlank(String what, String text) {
    if (text.isBlank()) {
      throw new FramewalkException(what + " must not be blank");
    }
  }

  static <T> void uniqueNames(String plural, List<T> items, Function<T, String> name) {
    Set<String> seen = new HashSet<>();
    for (T item : items) {
      if (!seen.add(name.apply(item))) {
        throw new FramewalkException(
            "two " + plural + " are named \"" + name.apply(item) + "\"; give one another name");
      }
    }
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
