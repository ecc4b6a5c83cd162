package framewalk.edit;

import framewalk.clipfile.Cleanup;
import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.model.Extras;
import framewalk.model.FramewalkException;
import framewalk.model.HexColor;
import framewalk.model.Sheet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The image that stands in for one sheet's own in a costume or a recolour. Sheets share a skin by
 * its name.
 *
 * @param colorKey the {@code 0xRRGGBB} that stands for transparency, if it is not the sheet's
 * @param extras the keys of its entry that Framewalk does not know
 */
public record Skin(String name, String image, @Nullable Integer colorKey, Extras extras) {
  public Skin {
    if (name.isBlank() || image.isBlank()) {
      throw new FramewalkException("a skin needs a name and an image");
    }
  }

  public static Skin of(String name, String image) {
    return new Skin(name, image, null, Extras.NONE);
  }

  static Skin parse(JsonValue json) {
    Map<String, String> unknown = new LinkedHashMap<>();
    json.asMembers().forEach((key, value) -> unknown.put(key, value.toText().text()));
    unknown.keySet().removeAll(Set.of("name", "image", "colorKey"));
    return new Skin(
        json.get("name").asText(),
        json.get("image").asText(),
        json.find("colorKey").map(color -> HexColor.parse(color.asText()) & 0xffffff).orElse(null),
        new Extras(unknown, Map.of()));
  }

  JsonText json() {
    return JsonText.object()
        .put("name", name)
        .put("image", image)
        .put(
            "colorKey",
            colorKey == null ? null : JsonText.of(HexColor.format(0xff000000 | colorKey)))
        .putAll(extras);
  }

  public Skin withName(String name) {
    return new Skin(name, image, colorKey, extras);
  }

  Skin withImage(String image) {
    return new Skin(name, image, colorKey, extras);
  }

  /** A background of its own takes the place of the sheet's colour key too. */
  public @Nullable Integer keyInPlaceOf(@Nullable Integer sheets) {
    return hasOwnBackground() ? colorKey : sheets;
  }

  /** It has the sheet's background and erased areas, unless it has its own. */
  public Cleanup cleanupInPlaceOf(Cleanup sheets) {
    Cleanup own = Cleanup.in(extras);
    return new Cleanup(
        hasOwnBackground() ? own.background() : sheets.background(),
        (own.erased().isEmpty() ? sheets : own).erased());
  }

  boolean hasOwnBackground() {
    return colorKey != null || Cleanup.in(extras).background() != null;
  }

  Skin withBackgroundOf(Sheet sheet) {
    return new Skin(
        name,
        image,
        sheet.colorKey(),
        Cleanup.in(extras).withBackground(Cleanup.of(sheet).background()).putIn(extras));
  }
}
