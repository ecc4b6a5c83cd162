package framewalk.formats.texturepacker;

import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.render.Pixels;

/** What the files of the two browser engines have in common. */
final class WebFiles {
  /** The {@code meta.app} of our atlases, which vouches for the keys that only we write. */
  private static final String APP = "Framewalk";

  private WebFiles() {}

  /** The engines use the file names in an atlas as addresses, without escaping them. */
  static ExportRequest namedForAddresses(ExportRequest request) {
    return request.withName(request.name().replaceAll("[#%]", "_"));
  }

  /** Adds the members that describe one page to the object. */
  static JsonText.Members withPage(JsonText.Members json, PackedClips packed, int page) {
    Pixels picture = packed.pages().get(page);
    return json.put("image", packed.pageName(page))
        .put("format", "RGBA8888")
        .put("size", JsonText.object().put("w", picture.width()).put("h", picture.height()))
        .put("scale", 1);
  }

  static JsonText.Members meta() {
    return JsonText.object().put("app", APP);
  }

  static boolean isOurs(JsonValue atlas) {
    return atlas
        .find("meta")
        .flatMap(meta -> meta.find("app"))
        .filter(app -> app.isText() && app.asText().equals(APP))
        .isPresent();
  }

  static ExportResult.Output file(String name, JsonText.Members json) {
    return ExportResult.Output.text(name, json.spread().text() + "\n");
  }
}
