package framewalk.cli;

import framewalk.formats.PictureOptions;
import framewalk.formats.catalog.ExportFormat;
import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.FramewalkException;
import framewalk.model.HexColor;
import framewalk.model.Point;
import framewalk.model.Size;
import framewalk.packing.PackingOptions;
import framewalk.slicing.ClipRequest;
import framewalk.slicing.Layout;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The forms that options take. A value of the wrong form is wrong usage. */
final class Values {
  private Values() {}

  /** {@code WxH}. */
  static final class FrameSize implements ITypeConverter<Size> {
    @Override
    public Size convert(String text) {
      Matcher parts = match("(\\d{1,8})[xX×](\\d{1,8})", text, "a size such as 32x48");
      return new Size(new Count().convert(parts.group(1)), new Count().convert(parts.group(2)));
    }
  }

  /** {@code X[,Y]}. */
  static final class Gap implements ITypeConverter<Size> {
    @Override
    public Size convert(String text) {
      Matcher parts = match("(\\d{1,8})(?:, ?(\\d{1,8}))?", text, "pixels as X or X,Y");
      String y = Objects.requireNonNullElse(parts.group(2), parts.group(1));
      return new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(y));
    }
  }

  /** {@code X,Y}. */
  static final class Position implements ITypeConverter<Point> {
    @Override
    public Point convert(String text) {
      Matcher parts = match("(\\d{1,8}), ?(\\d{1,8})", text, "a pixel as X,Y");
      return new Point(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
  }

  /** A whole number above 0. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      BigInteger count =
          new BigInteger(match("0*[1-9]\\d*", text, "a whole number above 0").group());
      return count.min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
    }
  }

  /** A frame rate, with a decimal point or comma. */
  static final class Fps implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      double fps =
          Double.parseDouble(
              match("\\d*[.,]?\\d+", text, "a number above 0").group().replace(',', '.'));
      return checked(() -> Clip.of("clip", List.of()).withFps(fps).fps());
    }
  }

  /** {@code #rrggbb} or {@code #rrggbbaa}. */
  static final class Color implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return checked(() -> HexColor.parse(text));
    }
  }

  /** {@code NAME=CELLS}. The name may itself hold an equals sign. */
  static final class Definition implements ITypeConverter<ClipRequest.Definition> {
    @Override
    public ClipRequest.Definition convert(String text) {
      String range = "\\s*\\d+\\s*(?:-\\s*\\d+\\s*)?";
      Matcher parts =
          match(
              "(?s)(.*\\S.*)=(" + range + "(?:," + range + ")*+)",
              text,
              "a clip such as run=0-5 or idle=7,9,8");
      return new ClipRequest.Definition(parts.group(1), parts.group(2));
    }
  }

  /** A layout's name. */
  static final class LayoutName implements ITypeConverter<Layout> {
    @Override
    public Layout convert(String text) {
      return oneOf(Layout.values(), Layout::word, text);
    }
  }

  /** An export format's name, and the list of them. */
  static final class Format implements ITypeConverter<ExportFormat>, Iterable<String> {
    @Override
    public ExportFormat convert(String text) {
      return oneOf(ExportFormat.values(), ExportFormat::word, text);
    }

    @Override
    public Iterator<String> iterator() {
      return ExportFormat.words().iterator();
    }
  }

  /** How clips share a picture. */
  static final class Combination implements ITypeConverter<PictureOptions.Combine> {
    @Override
    public PictureOptions.Combine convert(String text) {
      return oneOf(
          PictureOptions.Combine.values(), how -> how.name().toLowerCase(Locale.ROOT), text);
    }
  }

  /** Pixels round a frame of an atlas. */
  static final class Border implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      int pixels = Integer.parseInt(match("\\d{1,8}", text, "a whole number of pixels").group());
      return checked(() -> PackingOptions.DEFAULT.withPadding(pixels).padding());
    }
  }

  /** A direction's name. */
  static final class Direction implements ITypeConverter<Facing> {
    @Override
    public Facing convert(String text) {
      return oneOf(Facing.values(), Facing::word, text);
    }
  }

  private static <T> T oneOf(T[] choices, Function<T, String> word, String text) {
    return Arrays.stream(choices)
        .filter(choice -> word.apply(choice).equalsIgnoreCase(text.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                refusal(
                    text,
                    "one of "
                        + Arrays.stream(choices).map(word).collect(Collectors.joining(", "))));
  }

  private static Matcher match(String form, String text, String wanted) {
    Matcher parts = Pattern.compile(form).matcher(text.strip());
    if (!parts.matches()) {
      throw refusal(text, wanted);
    }
    return parts;
  }

  private static TypeConversionException refusal(String text, String wanted) {
    return new TypeConversionException("expected " + wanted + ", but found '" + text + "'");
  }

  private static <T> T checked(Supplier<T> value) {
    try {
      return value.get();
    } catch (FramewalkException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
