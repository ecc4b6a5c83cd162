package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.AsepriteLosses;
import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SheetList;
import framewalk.formats.read.SourceFile;
import framewalk.formats.texturepacker.FrameEntries;
import framewalk.image.ase.StackedCels;
import framewalk.json.JsonValue;
import framewalk.model.Clip;
import framewalk.model.Sheet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the JSON that Aseprite exports beside a sheet, as a hash or an array. */
public final class AsepriteJsonReader implements FormatReader {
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
    List<SheetCel> cels = FrameEntries.read(list).stream().map(SheetCel::of).toList();
    if (cels.isEmpty()) {
      throw list.error("there are no frames; export the sheet again");
    }
    AsepriteLosses losses = new AsepriteLosses();
    // Without a meta, its members are looked for beside the frames.
    SheetMeta meta = SheetMeta.read(file.json().find("meta").orElse(file.json()), losses);
    LayerStacks stacks = new LayerStacks(cels);
    List<Clip> clips = new SheetClips(file, stacks, losses).of(cels, meta);
    SheetList sheets = new SheetList(file);
    sheets.named(file, meta.image());
    Sheet sheet = StackedCels.withText(sheets.sheets().get(0), stacks.stackedCels().text());
    return Imported.of(List.of(sheet), clips, losses.warnings());
  }
}
