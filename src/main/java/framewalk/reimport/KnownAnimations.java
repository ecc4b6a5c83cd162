package framewalk.reimport;

import framewalk.edit.ExtraKeys;
import framewalk.edit.PathEdits;
import framewalk.json.JsonParsing;
import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The names that each source had when it was last imported, kept under the document's {@code
 * imported} key. They tell an animation that is new from one whose clip was deleted here.
 */
final class KnownAnimations {
  private static final String KEY = "imported";

  private KnownAnimations() {}

  static Set<String> in(Document document, String file) {
    return Set.copyOf(all(document).getOrDefault(PathEdits.fileName(file), List.of()));
  }

  static Document with(Document document, String file, List<String> names) {
    Map<String, List<String>> all = all(document);
    all.put(PathEdits.fileName(file), names);
    JsonText.Members members = JsonText.object();
    all.forEach((name, list) -> members.put(name, JsonText.array(list, JsonText::of)));
    return ExtraKeys.with(document, KEY, members);
  }

  private static Map<String, List<String>> all(Document document) {
    Map<String, List<String>> all = new LinkedHashMap<>();
    try {
      JsonParsing.parse(document.extras().json().getOrDefault(KEY, "{}"))
          .asMembers()
          .forEach((file, names) -> all.put(file, names.asList(JsonValue::asText)));
    } catch (FramewalkException spoilt) {
      all.clear();
    }
    return all;
  }
}
