package framewalk.edit;

import framewalk.json.JsonParsing;
import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.FramewalkException;
import framewalk.model.SavedExport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Keeps saved exports true to the clips that they name. */
public final class ExportEdits {
  private static final String CLIPS = "clips";

  private ExportEdits() {}

  /**
   * Renames their clips and drops those that are gone, and any export that is left with none.
   *
   * @param names the new name of each clip that had another
   */
  public static Document followingClips(Document document, Map<String, String> names) {
    return followingClips(document, name -> List.of(names.getOrDefault(name, name)));
  }

  /** The same where clips were split or joined: {@code heirs} gives those that stand for each. */
  public static Document followingClips(Document document, Function<String, List<String>> heirs) {
    Set<String> present = document.clips().stream().map(Clip::name).collect(Collectors.toSet());
    List<SavedExport> exports = new ArrayList<>();
    for (SavedExport export : document.exports()) {
      List<String> before = clipsOf(export);
      List<String> after =
          before.stream()
              .flatMap(name -> heirs.apply(name).stream())
              .distinct()
              .filter(present::contains)
              .toList();
      if (after.equals(before)) {
        exports.add(export);
      } else if (!after.isEmpty()) {
        Map<String, String> json = new LinkedHashMap<>(export.options().json());
        json.put(CLIPS, JsonText.array(after, JsonText::of).text());
        exports.add(new SavedExport(export.format(), export.output(), new Extras(json, Map.of())));
      }
    }
    return document.withExports(exports);
  }

  private static List<String> clipsOf(SavedExport export) {
    try {
      return JsonParsing.parse(export.options().json().getOrDefault(CLIPS, "[]"))
          .asList(JsonValue::asText);
    } catch (FramewalkException refusedWhenRun) {
      return List.of();
    }
  }
}
