package framewalk.cli;

import static framewalk.files.FileFinder.identity;

import framewalk.formats.catalog.ExportFormat;
import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.Heading;
import framewalk.model.Point;
import framewalk.model.Size;
import framewalk.slicing.ClipRequest;
import framewalk.slicing.layout.Layout;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The forms that options take. Each refuses a value of another form. */
final class Values {
  private Values() {}

  static Path path(String text) {
    try {
      return throughLinks(Path.of(text));
    } catch (InvalidPathException e) {
      throw new WrongUsage("'" + text + "' is not a valid path here (" + e.getReason() + ")", e);
    }
  }

  /** The system reads {@code link/..} as the parent of the link's target; normalising would not. */
  private static Path throughLinks(Path typed) {
    Path path = Objects.requireNonNullElse(typed.getRoot(), Path.of(""));
    for (Path part : typed) {
      path = path.resolve(part);
      if (path.endsWith("..") && !identity(path).equals(identity(path.normalize()))) {
        path = identity(path);
      }
    }
    return path;
  }

  /** {@code WxH}. */
  static Size frameSize(String text) {
    Matcher parts = match("(\\d{1,8})[xX×](\\d{1,8})", text, "a size such as 32x48");
    return new Size(count(parts.group(1)), count(parts.group(2)));
  }

  /** {@code X[,Y]}. */
  static Size gap(String text) {
    Matcher parts = match("(\\d{1,8})(?:, ?(\\d{1,8}))?", text, "pixels as X or X,Y");
    String y = Objects.requireNonNullElse(parts.group(2), parts.group(1));
    return new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(y));
  }

  /** {@code X,Y}. */
  static Point position(String text) {
    Matcher parts = match("(\\d{1,8}), ?(\\d{1,8})", text, "a pixel as X,Y");
    return new Point(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** A whole number above 0. One too large for an int is left for a limit to refuse. */
  static int count(String text) {
    return (int) Double.parseDouble(match("0*[1-9]\\d*", text, "a whole number above 0").group());
  }

  /** A frame rate, with a decimal point or comma. */
  static double fps(String text) {
    double fps =
        Double.parseDouble(
            match("\\d*[.,]?\\d+", text, "a number above 0").group().replace(',', '.'));
    return Clip.of("clip", List.of()).withFps(fps).fps();
  }

  /** {@code NAME=CELLS}. The name may itself hold an equals sign. */
  static ClipRequest.Definition definition(String text) {
    String range = "\\s*\\d+\\s*(?:-\\s*\\d+\\s*)?";
    Matcher parts =
        match(
            "(?s)(.*\\S.*)=(" + range + "(?:," + range + ")*+)",
            text,
            "a clip such as run=0-5 or idle=7,9,8");
    return new ClipRequest.Definition(parts.group(1), parts.group(2));
  }

  static Layout layout(String text) {
    return oneOf(Layout.values(), Layout::word, text);
  }

  static List<Heading> directions(String text) {
    return Stream.of(text.split(","))
        .map(word -> oneOf(Heading.values(), Heading::word, word))
        .toList();
  }

  static ExportFormat format(String text) {
    return oneOf(ExportFormat.values(), ExportFormat::word, text);
  }

  private static <T> T oneOf(T[] choices, Function<T, String> word, String text) {
    for (T choice : choices) {
      if (word.apply(choice).equalsIgnoreCase(text.strip())) {
        return choice;
      }
    }
    throw refusal(
        text, "one of " + Arrays.stream(choices).map(word).collect(Collectors.joining(", ")));
  }

  private static Matcher match(String form, String text, String wanted) {
    Matcher parts = Pattern.compile(form).matcher(text.strip());
    if (!parts.matches()) {
      throw refusal(text, wanted);
    }
    return parts;
  }

  private static FramewalkException refusal(String text, String wanted) {
    return new FramewalkException("expected " + wanted + ", but found '" + text + "'");
  }
}
