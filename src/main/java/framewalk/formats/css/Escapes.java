package framewalk.formats.css;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Keeps names as text in a style sheet and a page. */
final class Escapes {
  private Escapes() {}

  /** A CSS identifier, such as a class. */
  static String identifier(String name) {
    String escaped = css(name, c -> Character.isLetterOrDigit(c) || c == '_' || c == '-');
    boolean startsAsNumber =
        name.charAt(0) == '-' || (name.charAt(0) >= '0' && name.charAt(0) <= '9');
    return startsAsNumber ? code(name.charAt(0)) + escaped.substring(1) : escaped;
  }

  /** A CSS string, with its quotes. */
  static String string(String text) {
    return '"' + css(text, c -> Character.isLetterOrDigit(c) || " _-.".indexOf(c) >= 0) + '"';
  }

  /** The relative address of a file in the same folder. */
  static String address(String file) {
    return URLEncoder.encode(file, StandardCharsets.UTF_8).replace("+", "%20");
  }

  /** HTML text, or an attribute's value. */
  static String html(String text) {
    return escaped(
        text, c -> !Character.isISOControl(c) && "&<>\"'".indexOf(c) < 0, c -> "&#" + c + ";");
  }

  private static String css(String text, IntPredicate plain) {
    return escaped(text, plain, Escapes::code);
  }

  private static String code(int character) {
    return "\\" + Integer.toHexString(character) + " ";
  }

  private static String escaped(String text, IntPredicate plain, IntFunction<String> escape) {
    return text.codePoints()
        .mapToObj(c -> plain.test(c) ? Character.toString(c) : escape.apply(c))
        .collect(Collectors.joining());
  }
}
