package framewalk.formats.godot.read;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One value of a text resource, taken apart only as far as it is asked to be.
 *
 * @param text that of the whole file
 * @param word the type of a value such as {@code Rect2(0, 0, 8, 8)}, or all of a number or constant
 * @param start where its quotes or brackets open; the same as {@code end} if there are none
 */
record Value(String text, String word, int start, int end, int line) {
  boolean isNull() {
    return word.equals("null") || word.equals("nil");
  }

  boolean isDictionary() {
    return untyped().opensWith('{');
  }

  /** A string. A bare number will do too, since that is what Godot 3 has for ids. */
  String asText() {
    if (start == end) {
      return word;
    }
    require('"', "text");
    StringBuilder plain = new StringBuilder();
    int i = start + 1;
    while (i < end - 1) {
      char c = text.charAt(i++);
      if (c == '\\') {
        i = unescape(i, plain);
      } else {
        plain.append(c);
      }
    }
    return plain.toString();
  }

  /** Appends the escape whose letter is at this index, and returns where it ends. */
  private int unescape(int index, StringBuilder plain) {
    char letter = text.charAt(index);
    int after = index + 1;
    if (letter != 'u' && letter != 'U') {
      int known = "btnfr".indexOf(letter);
      plain.append(known < 0 ? letter : "\b\t\n\f\r".charAt(known));
      return after;
    }
    int stop = after + (letter == 'u' ? 4 : 6);
    try {
      plain.appendCodePoint(HexFormat.fromHexDigits(text, after, Math.min(stop, end)));
    } catch (IllegalArgumentException e) {
      throw damaged("a \\" + letter + " is not followed by a character's number");
    }
    return stop;
  }

  /** As in Godot, false is 0 and true is 1. */
  double asNumber() {
    try {
      return switch (word) {
        case "true" -> 1;
        case "false" -> 0;
        default -> finite(Double.parseDouble(word));
      };
    } catch (NumberFormatException e) {
      throw damaged("a number is expected");
    }
  }

  private double finite(double number) {
    if (!Double.isFinite(number)) {
      throw damaged("a number is out of range");
    }
    return number;
  }

  boolean asBoolean() {
    return asNumber() != 0;
  }

  /** The arguments of a vector or a rectangle. */
  double[] asNumbers(int count) {
    List<Value> numbers = arguments();
    if (numbers.size() != count) {
      throw damaged(count + " numbers are expected");
    }
    return numbers.stream().mapToDouble(Value::asNumber).toArray();
  }

  Point asPoint() {
    double[] xy = asNumbers(2);
    return check(() -> new Point(xy[0], xy[1]));
  }

  List<Value> arguments() {
    require('(', "a type with its arguments");
    return items();
  }

  List<Value> asList() {
    Value array = untyped();
    array.require('[', "an array");
    return array.items();
  }

  Fields asDictionary() {
    Value dictionary = untyped();
    dictionary.require('{', "a dictionary");
    Map<String, Value> entries = new HashMap<>();
    dictionary.eachItem(
        cursor -> {
          Value key = cursor.value();
          cursor.expect(':');
          Value value = cursor.value();
          if (key.opensWith('"')) {
            entries.put(key.asText(), value);
          }
        });
    return new Fields(entries, line);
  }

  /** The inside of {@code Array[Type]([…])} or {@code Dictionary[Key, Type]({…})}. */
  private Value untyped() {
    boolean typed = opensWith('(') && (word.equals("Array") || word.equals("Dictionary"));
    return typed ? inside().value() : this;
  }

  private List<Value> items() {
    List<Value> items = new ArrayList<>();
    eachItem(cursor -> items.add(cursor.value()));
    return items;
  }

  private void eachItem(Consumer<Cursor> read) {
    Cursor cursor = inside();
    for (int count = 0; cursor.hasMore(); count++) {
      if (count == Limits.FRAMES) {
        throw damaged("a list is over the limit of a million entries");
      }
      read.accept(cursor);
      if (cursor.hasMore()) {
        cursor.expect(',');
      }
    }
  }

  private Cursor inside() {
    return new Cursor(text, start + 1, end - 1, line);
  }

  private boolean opensWith(char opener) {
    return start < end && text.charAt(start) == opener;
  }

  private void require(char opener, String what) {
    if (!opensWith(opener)) {
      throw damaged(what + " is expected");
    }
  }

  /** Builds something of this value, and says where it is if that is refused. */
  <T> T check(Supplier<T> build) {
    try {
      return build.get();
    } catch (FramewalkException e) {
      throw damaged(e.getMessage());
    }
  }

  FramewalkException damaged(String problem) {
    return Cursor.damaged(line, problem);
  }
}
