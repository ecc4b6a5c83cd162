package framewalk.formats.texturepacker;

import framewalk.json.JsonValue;
import java.util.ArrayList;
import java.util.List;

/**
 * One image of an atlas file and its frames.
 *
 * @param image its name as written; empty if there is none
 */
record AtlasPage(String image, List<FrameEntries.Entry> entries) {
  private static final int LONGEST_PATH = 1024;

  /** Whether the JSON has the shape of an atlas, which other files with these keys lack. */
  static boolean isAtlas(JsonValue root) {
    return holdersIn(root).stream()
        .flatMap(holder -> holder.find("frames").stream())
        .anyMatch(
            frames ->
                areEntries(frames)
                    || (FrameEntries.itemsOf(frames).isEmpty() && root.find("meta").isPresent()));
  }

  /** Whether the file is Phaser's multi-atlas. */
  static boolean listsTextures(JsonValue root) {
    return root.find("frames").isEmpty()
        && root.find("textures").filter(JsonValue::isArray).isPresent();
  }

  static List<AtlasPage> allIn(JsonValue root) {
    return holdersIn(root).stream().map(AtlasPage::read).toList();
  }

  private static List<JsonValue> holdersIn(JsonValue root) {
    return listsTextures(root) ? FrameEntries.itemsOf(root.get("textures")) : List.of(root);
  }

  private static boolean areEntries(JsonValue frames) {
    return FrameEntries.itemsOf(frames).stream()
        .anyMatch(entry -> entry.find("frame").filter(JsonValue::isObject).isPresent());
  }

  private static AtlasPage read(JsonValue holder) {
    List<FrameEntries.Entry> entries = new ArrayList<>();
    for (FrameEntries.Entry entry : FrameEntries.read(holder.get("frames"))) {
      // PixiJS knows the frames of a list by their index.
      String name = entry.name().isEmpty() ? String.valueOf(entries.size()) : entry.name();
      entries.add(new FrameEntries.Entry(name, entry.frame(), entry.json()));
    }
    return new AtlasPage(imageOf(holder), entries);
  }

  /** The name is an address, which may end in a query that defeats caches or hold a whole image. */
  private static String imageOf(JsonValue holder) {
    return holder
        .find("image")
        .or(() -> holder.find("meta").flatMap(meta -> meta.find("image")))
        .filter(JsonValue::isText)
        .map(image -> image.asText().split("\\?", 2)[0].strip())
        .filter(name -> name.length() <= LONGEST_PATH && !name.startsWith("data:"))
        .orElse("");
  }
}
