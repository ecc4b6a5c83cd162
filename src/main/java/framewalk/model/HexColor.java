package framewalk.model;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours as the clip file writes them, {@code #rrggbb[aa]}, to and from {@code 0xAARRGGBB}. */
public final class HexColor {
  private static final Pattern FORM = Pattern.compile("#?(\\p{XDigit}{6})(\\p{XDigit}{2})?");

  private HexColor() {}

  public static int parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new FramewalkException("\"" + text + "\" is not a colour; write #rrggbb or #rrggbbaa");
    }
    int alpha = parts.group(2) == null ? 0xff : Integer.parseInt(parts.group(2), 16);
    return alpha << 24 | Integer.parseInt(parts.group(1), 16);
  }

  /** Leaves the alpha out when the colour is opaque. */
  public static String format(int argb) {
    String rgba = HexFormat.of().toHexDigits(Integer.rotateLeft(argb, 8));
    return "#" + (argb >>> 24 == 0xff ? rgba.substring(0, 6) : rgba);
  }
}
