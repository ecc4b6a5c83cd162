package framewalk.formats.write;

import framewalk.json.JsonText;

/** Literals for the loader lines of browser engines. */
public final class JavaScript {
  private JavaScript() {}

  /** A string that is safe inside a page's {@code script} element too. */
  public static String string(String text) {
    return JsonText.of(text).text().replace("<", "\\u003c");
  }

  /** The address of a file beside the page, as a string. */
  public static String address(String file) {
    return string(file.replace("%", "%25").replace("#", "%23"));
  }
}
