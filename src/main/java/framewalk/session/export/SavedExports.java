package framewalk.session.export;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PictureOptions;
import framewalk.json.JsonParsing;
import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.FramewalkException;
import framewalk.model.HexColor;
import framewalk.model.SavedExport;
import framewalk.packing.PackingOptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans to and from the document's {@code exports}. */
public final class SavedExports {
  private SavedExports() {}

  /** Refuses the lot if one is wrong, so that a build never does only some of them. */
  public static List<ExportPlan> of(Document document) {
    List<ExportPlan> plans = new ArrayList<>();
    for (SavedExport saved : document.exports()) {
      try {
        plans.add(planOf(saved));
      } catch (FramewalkException e) {
        throw e.at("exports[" + plans.size() + "]");
      }
    }
    return plans;
  }

  private static ExportPlan planOf(SavedExport saved) {
    ExportFormat format =
        ExportFormat.named(saved.format())
            .orElseThrow(
                () ->
                    new FramewalkException(
                        "there is no format \""
                            + saved.format()
                            + "\"; use one of "
                            + String.join(", ", ExportFormat.words())));
    return new ExportPlan(format, saved.output(), optionsOf(saved.options()));
  }

  /** Those that can be read. The others are refused, with the reason, when they are run. */
  public static Optional<ExportPlan> readable(SavedExport saved) {
    try {
      return Optional.of(planOf(saved));
    } catch (FramewalkException e) {
      return Optional.empty();
    }
  }

  /** The format of a saved export whose atlas pages the plan would replace with different ones. */
  static Optional<ExportFormat> spoiltBy(Document document, ExportPlan plan) {
    return document.exports().stream()
        .flatMap(saved -> readable(saved).stream())
        .filter(
            other ->
                other.format() != plan.format()
                    && other.format().sharesPages()
                    && plan.format().sharesPages())
        .filter(
            other ->
                other.output().equals(plan.output())
                    && Objects.equals(other.options().name(), plan.options().name())
                    && !other.options().equals(plan.options()))
        .map(ExportPlan::format)
        .findFirst();
  }

  /** Adds the plan as the last, in the place of any that it would overwrite the files of. */
  public static Document keeping(Document document, ExportPlan plan) {
    List<SavedExport> exports = new ArrayList<>();
    Map<String, String> usual = membersOf(ExportOptions.DEFAULT);
    Map<String, String> json = membersOf(plan.options());
    json.entrySet().removeAll(usual.entrySet());
    for (SavedExport saved : document.exports()) {
      if (isReplacedBy(saved, plan)) {
        Map<String, String> unknown = new LinkedHashMap<>(saved.options().json());
        unknown.keySet().removeAll(usual.keySet());
        json.putAll(unknown);
      } else {
        exports.add(saved);
      }
    }
    exports.add(new SavedExport(plan.format().word(), plan.output(), new Extras(json, Map.of())));
    return document.withExports(exports);
  }

  private static boolean isReplacedBy(SavedExport saved, ExportPlan plan) {
    ExportOptions old = readable(saved).map(ExportPlan::options).orElse(null);
    if (old == null) {
      return false;
    }
    ExportOptions now = plan.options();
    boolean sameFiles =
        isOneFileSet(plan.format(), old)
            ? isOneFileSet(plan.format(), now)
            : !isOneFileSet(plan.format(), now)
                && (now.clips().isEmpty()
                    || (!old.clips().isEmpty() && now.clips().containsAll(old.clips())));
    return sameFiles
        && Objects.equals(old.name(), now.name())
        && saved.format().equalsIgnoreCase(plan.format().word())
        && saved.output().equals(plan.output());
  }

  /** Whether the files are named for the document, and so are the same whatever the clips. */
  private static boolean isOneFileSet(ExportFormat format, ExportOptions options) {
    return switch (format.kind()) {
      case ATLAS -> true;
      case ANIMATED -> options.picture().combine() != PictureOptions.Combine.NONE;
      case STILLS -> format == ExportFormat.SHEET;
    };
  }

  private static ExportOptions optionsOf(Extras extras) {
    Options options = new Options(extras);
    PictureOptions picture =
        new PictureOptions(
            options.get("crop", JsonValue::asBoolean).orElse(false),
            options.get("background", value -> HexColor.parse(value.asText())).orElse(0),
            options.get("matte", value -> HexColor.parse(value.asText())).orElse(null),
            options
                .get("combine", value -> value.asEnum(PictureOptions.Combine.class))
                .orElse(PictureOptions.Combine.NONE));
    PackingOptions usual = PackingOptions.DEFAULT;
    PackingOptions packing =
        new PackingOptions(
            options.get("trim", JsonValue::asBoolean).orElse(usual.trim()),
            options.get("padding", JsonValue::asInt).orElse(usual.padding()),
            options.get("extrude", JsonValue::asInt).orElse(usual.extrude()),
            options.get("maxSize", JsonValue::asInt).orElse(usual.maxSize()),
            options.get("powerOfTwo", JsonValue::asBoolean).orElse(usual.powerOfTwo()));
    return new ExportOptions(
        options.get("clips", value -> value.asList(JsonValue::asText)).orElse(List.of()),
        nameIn(options),
        options.get("scale", JsonValue::asInt).orElse(1),
        picture,
        packing);
  }

  /** Anything but text is a studio's own key of this name. */
  private static @Nullable String nameIn(Options options) {
    return options
        .get("name", value -> value)
        .filter(JsonValue::isText)
        .map(JsonValue::asText)
        .filter(name -> !name.isBlank())
        .orElse(null);
  }

  /** Every option as JSON text, by its key. */
  private static Map<String, String> membersOf(ExportOptions options) {
    PictureOptions picture = options.picture();
    PackingOptions packing = options.packing();
    Integer matte = picture.matte();
    Map<String, String> json = new LinkedHashMap<>();
    json.put("clips", JsonText.array(options.clips(), JsonText::of).text());
    Optional.ofNullable(options.name())
        .ifPresent(name -> json.put("name", JsonText.of(name).text()));
    json.put("scale", Integer.toString(options.scale()));
    json.put("crop", Boolean.toString(picture.crop()));
    json.put("background", JsonText.of(HexColor.format(picture.background())).text());
    json.put("matte", matte == null ? "null" : JsonText.of(HexColor.format(matte)).text());
    json.put("combine", JsonText.of(picture.combine()).text());
    json.put("trim", Boolean.toString(packing.trim()));
    json.put("padding", Integer.toString(packing.padding()));
    json.put("extrude", Integer.toString(packing.extrude()));
    json.put("maxSize", Integer.toString(packing.maxSize()));
    json.put("powerOfTwo", Boolean.toString(packing.powerOfTwo()));
    return json;
  }

  private record Options(Extras extras) {
    <T> Optional<T> get(String key, Function<JsonValue, T> read) {
      try {
        return Optional.ofNullable(extras.json().get(key))
            .map(JsonParsing::parse)
            .filter(value -> !value.isNull())
            .map(read);
      } catch (FramewalkException e) {
        // The line and column are those of the value alone, not of the file.
        throw new FramewalkException(e.getMessage().replaceFirst("^line [^:]*: ", ""), e).at(key);
      }
    }
  }
}
