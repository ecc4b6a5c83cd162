package framewalk.formats.aseprite;

import framewalk.formats.FormatReader;
import framewalk.formats.Imported;
import framewalk.formats.Regions;
import framewalk.formats.SheetList;
import framewalk.formats.SourceFile;
import framewalk.formats.texturepacker.FrameEntries;
import framewalk.image.ase.AseSlice;
import framewalk.image.ase.AseTag;
import framewalk.json.JsonValue;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the JSON that Aseprite exports beside a sheet, as a hash or an array. */
public final class AsepriteJsonReader implements FormatReader {
  private static final double DEFAULT_MILLISECONDS = 100;

  @Override
  public boolean recognises(SourceFile file) {
    if (!file.startsAsJson()) {
      return false;
    }
    JsonValue json = file.json();
    Optional<JsonValue> meta = json.find("meta");
    String app =
        meta.flatMap(found -> found.find("app")).map(name -> name.toText().text()).orElse("");
    return app.toLowerCase(Locale.ROOT).contains("aseprite")
        || meta.flatMap(found -> found.find("frameTags")).isPresent()
        // PixiJS's atlases may time their frames too, but list their clips in another way.
        || (json.find("animations").isEmpty()
            && json.find("frames").filter(AsepriteJsonReader::areTimed).isPresent());
  }

  private static boolean areTimed(JsonValue frames) {
    return FrameEntries.itemsOf(frames).stream()
        .anyMatch(
            entry ->
                entry.find("duration").isPresent()
                    && entry.find("frame").filter(JsonValue::isObject).isPresent());
  }

  @Override
  public Imported read(SourceFile file) {
    JsonValue list = file.json().get("frames");
    List<FrameEntries.Entry> entries = FrameEntries.read(list);
    if (entries.isEmpty()) {
      throw list.error("there are no frames; export the sheet again");
    }
    // Without a meta, its members are looked for beside the frames.
    JsonValue meta = file.json().find("meta").orElse(file.json());
    Losses losses = new Losses();
    noteUserData(meta, losses);
    if (list.isObject() && areShuffled(entries)) {
      losses.add(Loss.ORDER);
    }
    Map<Integer, List<String>> texts = celTexts(meta);
    List<Frame> frames =
        IntStream.range(0, entries.size())
            .mapToObj(
                i ->
                    entries
                        .get(i)
                        .frame()
                        .withEvents(EventLayers.eventsIn(texts.getOrDefault(i, List.of()), losses)))
            .toList();
    Timeline timeline =
        new Timeline(
            frames,
            entries.stream().map(entry -> milliseconds(entry.json())).toList(),
            items(meta, "frameTags").stream().map(AsepriteJsonReader::tag).toList(),
            items(meta, "slices").stream().map(AsepriteJsonReader::slice).toList());
    List<Clip> clips = timeline.clips(file.stem(), losses);
    SheetList sheets = new SheetList(file);
    sheets.named(file, text(meta, "image"));
    return Imported.of(sheets.sheets(), clips, losses.warnings());
  }

  /** A tool that sorts a hash's keys puts frame 10 before frame 2, and tags count positions. */
  private static boolean areShuffled(List<FrameEntries.Entry> entries) {
    List<Regions.Region> regions =
        entries.stream().map(entry -> new Regions.Region(entry.name(), entry.frame())).toList();
    List<Clip> byNumber = Regions.grouped(regions, "frames");
    List<Rect> written = entries.stream().map(entry -> entry.frame().area()).toList();
    return byNumber.size() == 1
        && !byNumber.get(0).frames().stream().map(Frame::area).toList().equals(written);
  }

  private static List<JsonValue> items(JsonValue json, String key) {
    return json.find(key).map(list -> list.asList(item -> item)).orElse(List.of());
  }

  private static String text(JsonValue json, String key) {
    return json.find(key)
        .map(value -> value.isNumber() ? value.toText().text() : value.asText())
        .orElse("");
  }

  private static double milliseconds(JsonValue entry) {
    Optional<JsonValue> given = entry.find("duration").filter(value -> value.asNumber() != 0);
    if (given.isEmpty()) {
      return DEFAULT_MILLISECONDS;
    }
    double milliseconds = given.get().asNumber();
    if (milliseconds < 0.001 || milliseconds > 1e9) {
      throw given.get().error("no frame can last this long; give its time in milliseconds");
    }
    return milliseconds;
  }

  private static AseTag tag(JsonValue json) {
    return new AseTag(
        text(json, "name"),
        json.get("from").asInt(),
        json.get("to").asInt(),
        json.find("direction")
            .map(direction -> direction.asEnum(AseTag.Direction.class))
            .orElse(AseTag.Direction.FORWARD),
        json.find("repeat").map(AsepriteJsonReader::repeat).orElse(0));
  }

  /** Aseprite puts this one number in quotes. */
  private static int repeat(JsonValue json) {
    try {
      return json.isText() ? Integer.parseInt(json.asText().strip()) : json.asInt();
    } catch (NumberFormatException e) {
      throw json.error("this is no number of passes; give a whole number, or remove it to loop");
    }
  }

  private static AseSlice slice(JsonValue json) {
    List<JsonValue> keys = items(json, "keys");
    return new AseSlice(
        text(json, "name"),
        keys.stream().map(AsepriteJsonReader::key).toList(),
        keys.stream().anyMatch(key -> key.find("center").isPresent()));
  }

  private static AseSlice.Key key(JsonValue json) {
    JsonValue bounds = json.get("bounds");
    int x = bounds.get("x").asInt();
    int y = bounds.get("y").asInt();
    int width = Math.max(0, bounds.get("w").asInt());
    int height = Math.max(0, bounds.get("h").asInt());
    return new AseSlice.Key(
        json.get("frame").asInt(),
        bounds.check(() -> new Rect(x, y, width, height)),
        json.find("pivot").map(AsepriteJsonReader::point).orElse(null));
  }

  private static Point point(JsonValue json) {
    double x = json.get("x").asNumber();
    double y = json.get("y").asNumber();
    return json.check(() -> new Point(x, y));
  }

  private static Map<Integer, List<String>> celTexts(JsonValue meta) {
    return items(meta, "layers").stream()
        .flatMap(layer -> items(layer, "cels").stream())
        .filter(cel -> !text(cel, "data").isEmpty())
        .collect(
            Collectors.groupingBy(
                cel -> cel.get("frame").asInt(),
                Collectors.mapping(cel -> text(cel, "data"), Collectors.toList())));
  }

  private static void noteUserData(JsonValue meta, Losses losses) {
    if (Stream.of("frameTags", "layers", "slices")
        .flatMap(key -> items(meta, key).stream())
        .anyMatch(item -> item.find("data").or(() -> item.find("properties")).isPresent())) {
      losses.add(Loss.USER_DATA);
    }
  }
}
