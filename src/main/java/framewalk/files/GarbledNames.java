package framewalk.files;

import framewalk.model.FramewalkException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * File names in another encoding than the system's, as an old Japanese ZIP leaves them. Java reads
 * each byte that it cannot decode as the same mark, so different names can read alike.
 */
public final class GarbledNames {
  private static final Pattern DIGIT_OUTSIDE_ESCAPE = Pattern.compile("(%..)|\\d");

  private GarbledNames() {}

  public static boolean isGarbled(Path file) {
    return file.toString().indexOf('\uFFFD') >= 0;
  }

  /** The cause, and what to do. */
  public static String problem() {
    return "its name is not in this system's encoding, "
        + System.getProperty("sun.jnu.encoding", "UTF-8")
        + " (it may be Shift-JIS, from a ZIP); rename it";
  }

  /** Refuses files that would be taken for one file, or for the numbered frames of one clip. */
  public static void checkDistinct(List<Path> files) {
    Map<String, String> bytesByReading = new HashMap<>();
    for (Path file : files.stream().filter(GarbledNames::isGarbled).toList()) {
      // A URI is the only form of a path that keeps its bytes.
      String bytes = DIGIT_OUTSIDE_ESCAPE.matcher(file.toUri().getRawPath()).replaceAll("$1");
      String other = bytesByReading.put(file.toString().replaceAll("\\d", ""), bytes);
      if (other != null && !other.equals(bytes)) {
        throw new FramewalkException(problem() + " and the others that read alike").at(file);
      }
    }
  }
}
