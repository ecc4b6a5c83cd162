package framewalk.formats.aseprite;

import framewalk.formats.texturepacker.FrameEntries;
import framewalk.image.png.PngEncoder;
import framewalk.json.JsonText;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes sheets as Aseprite's exporter does, for sprites whose cels are single pixels. */
final class SheetExporterModel {
  static final Size CANVAS = new Size(4, 4);

  enum Option {
    HASH,
    TRIM,
    TRIM_BY_GRID,
    IGNORE_EMPTY,
    MERGE_DUPLICATES,
    SPLIT_LAYERS,
    SPLIT_TAGS,
    INNER_PADDING,
    OUTER_PADDING,
    EXTRUDE,
    UNLISTED_TAGS,
    UNLISTED_LAYERS,
    TITLE_IN_TAG_NAMES
  }

  record Tag(String name, int from, int to) {}

  record Dot(int x, int y, int color) {}

  /** A layer's cels by frame. */
  record Layer(String name, Map<Integer, Dot> cels) {}

  record Sprite(String title, int frames, List<Tag> tags, List<Layer> layers) {
    Pixels picture(int frame, List<Layer> shown) {
      Pixels picture = new Pixels(CANVAS.width(), CANVAS.height());
      shown.stream()
          .map(layer -> layer.cels().get(frame))
          .filter(dot -> dot != null)
          .forEach(dot -> picture.set(dot.x(), dot.y(), dot.color()));
      return picture;
    }
  }

  private final Set<Option> options;
  private final String format;
  private final Pixels sheet = new Pixels(2400, 12);
  private final Map<String, Rect> placed = new HashMap<>();
  private final JsonText.Members hash = JsonText.object();
  private final List<JsonText> array = new ArrayList<>();
  private final List<JsonText> tags = new ArrayList<>();
  private final List<JsonText> layers = new ArrayList<>();
  private int x;

  /** An empty format is Aseprite's default. */
  SheetExporterModel(Set<Option> options, String format) {
    this.options = options;
    this.format = format;
  }

  /** Exports the whole sprite, or only one of its tags. */
  SheetExporterModel add(Sprite sprite, @Nullable Tag only) {
    for (Tag tag : sprite.tags()) {
      tags.add(
          JsonText.object()
              .put("name", listedName(sprite, tag))
              .put("from", tag.from())
              .put("to", tag.to()));
    }
    sprite.layers().forEach(layer -> layers.add(JsonText.object().put("name", layer.name())));
    if (only != null) {
      addLayers(sprite, only);
    } else if (options.contains(Option.SPLIT_TAGS) && !sprite.tags().isEmpty()) {
      sprite.tags().forEach(tag -> addLayers(sprite, tag));
    } else {
      addLayers(sprite, null);
    }
    return this;
  }

  String listedName(Sprite sprite, Tag tag) {
    return (options.contains(Option.TITLE_IN_TAG_NAMES) ? sprite.title() + "_" : "") + tag.name();
  }

  private void addLayers(Sprite sprite, @Nullable Tag tag) {
    if (options.contains(Option.SPLIT_LAYERS)) {
      sprite.layers().forEach(layer -> addFrames(sprite, tag, layer));
    } else {
      addFrames(sprite, tag, null);
    }
  }

  private void addFrames(Sprite sprite, @Nullable Tag tag, @Nullable Layer layer) {
    int first = tag == null ? 0 : tag.from();
    int last = tag == null ? sprite.frames() - 1 : tag.to();
    String byDefault =
        "{title}"
            + (layer == null ? "" : " ({layer})")
            + (tag == null ? "" : " #{tag}")
            + (last > first ? " {frame}" : "")
            + ".aseprite";
    for (int frame = first; frame <= last; frame++) {
      Tag inner = tag == null ? innerTag(sprite, frame) : tag;
      int number = frame - first;
      int inTag = inner == null ? number : frame - inner.from();
      String name =
          (format.isEmpty() ? byDefault : format)
              .replace("{title}", sprite.title())
              .replace("{layer}", layer == null ? "" : layer.name())
              .replace("{tag}", inner == null ? "" : inner.name())
              .replace("{frame}", Integer.toString(number))
              .replace("{frame1}", Integer.toString(number + 1))
              .replace("{frame001}", String.format(Locale.ROOT, "%03d", number + 1))
              .replace("{tagframe}", Integer.toString(inTag))
              .replace("{tagframe1}", Integer.toString(inTag + 1));
      addEntry(name, sprite.picture(frame, layer == null ? sprite.layers() : List.of(layer)));
    }
  }

  private static @Nullable Tag innerTag(Sprite sprite, int frame) {
    return sprite.tags().stream()
        .filter(tag -> tag.from() <= frame && frame <= tag.to())
        .min(Comparator.comparingInt(tag -> tag.to() - tag.from()))
        .orElse(null);
  }

  private void addEntry(String name, Pixels picture) {
    Rect art = artOf(picture);
    if (art.isEmpty() && options.contains(Option.IGNORE_EMPTY)) {
      return;
    }
    Rect kept =
        options.contains(Option.TRIM)
            ? art.isEmpty() ? new Rect(0, 0, 1, 1) : art
            : picture.bounds();
    Pixels stored = picture.crop(kept);
    String pixels = stored.size() + Arrays.toString(stored.argb());
    Rect area =
        options.contains(Option.MERGE_DUPLICATES)
            ? placed.computeIfAbsent(pixels, first -> place(stored))
            : place(stored);
    JsonText.Members entry = FrameEntries.write(area, kept, CANVAS).put("duration", 100);
    if (options.contains(Option.HASH)) {
      hash.put(name, entry);
    } else {
      array.add(entry.put("filename", name));
    }
  }

  private Rect artOf(Pixels picture) {
    int step = options.contains(Option.TRIM_BY_GRID) ? 2 : 1;
    Rect art = Rect.EMPTY;
    for (int i = 0; i < picture.argb().length; i++) {
      if (picture.argb()[i] != 0) {
        int left = i % picture.width() / step * step;
        art = art.union(new Rect(left, i / picture.width() / step * step, step, step));
      }
    }
    return art;
  }

  private Rect place(Pixels stored) {
    int inner = options.contains(Option.INNER_PADDING) ? 2 : 0;
    int extruded = options.contains(Option.EXTRUDE) ? 1 : 0;
    int outer = extruded + (options.contains(Option.OUTER_PADDING) ? 1 : 0);
    Rect area = new Rect(x + outer, outer, stored.width() + 2 * inner, stored.height() + 2 * inner);
    for (int row = -extruded; row < stored.height() + extruded; row++) {
      for (int column = -extruded; column < stored.width() + extruded; column++) {
        int color =
            stored.get(
                Math.max(0, Math.min(column, stored.width() - 1)),
                Math.max(0, Math.min(row, stored.height() - 1)));
        sheet.set(area.x() + inner + column, area.y() + inner + row, color);
      }
    }
    x = area.right() + extruded;
    return area;
  }

  boolean isEmpty() {
    return x == 0;
  }

  /** Writes {@code sheet.json} and its image, and returns the first. */
  Path write(Path folder) {
    JsonText meta =
        JsonText.object()
            .put("app", "https://www.aseprite.org/")
            .put("version", "1.3.7")
            .put("image", "sheet.png")
            .put("frameTags", options.contains(Option.UNLISTED_TAGS) ? null : listOf(tags))
            .put("layers", options.contains(Option.UNLISTED_LAYERS) ? null : listOf(layers));
    JsonText frames = options.contains(Option.HASH) ? hash : listOf(array);
    Path json = folder.resolve("sheet.json");
    try {
      Files.write(
          folder.resolve("sheet.png"),
          PngEncoder.encode(sheet.crop(new Rect(0, 0, x, sheet.height()))));
      return Files.writeString(
          json, JsonText.object().put("frames", frames).put("meta", meta).text());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonText listOf(List<JsonText> items) {
    return JsonText.array(items, item -> item);
  }
}
