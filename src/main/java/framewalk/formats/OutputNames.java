package framewalk.formats;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns clip names into file names that are valid everywhere, stay in their folder and differ. */
public final class OutputNames {
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\p{Cc}\\p{Cs}<>:\"/\\\\|?*]|^[. ]|[. ]$");
  private static final Pattern WINDOWS_DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

  /** File systems allow 255 bytes, and a character may take four. */
  private static final int MOST_CHARACTERS = 55;

  private final Set<String> taken = new HashSet<>();

  /** A name with no extension that no earlier call has returned, in any letter case. */
  public String claim(String clipName) {
    StringBuilder shortened = new StringBuilder();
    clipName.codePoints().limit(MOST_CHARACTERS).forEach(shortened::appendCodePoint);
    String safe = FORBIDDEN.matcher(shortened).replaceAll("_");
    String base = WINDOWS_DEVICE.matcher(safe).matches() ? "_" + safe : safe;
    String name = base;
    for (int number = 2; !taken.add(folded(name)); number++) {
      name = base + "-" + number;
    }
    return name;
  }

  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
