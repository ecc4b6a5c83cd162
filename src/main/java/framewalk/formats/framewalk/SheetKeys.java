package framewalk.formats.framewalk;

import framewalk.clipfile.Cleanup;
import framewalk.edit.Skins;
import framewalk.image.ase.StackedCels;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Frame;
import framewalk.model.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A studio's own keys on the sheets that an atlas replaces. Any page may hold frames of any sheet,
 * so every page gets them all.
 *
 * @param complete false if some had no place: those of grids and layers, and rival values of a key
 */
record SheetKeys(Extras extras, boolean complete) {
  static SheetKeys of(Document document, List<Clip> clips) {
    List<Sheet> used =
        clips.stream()
            .flatMap(clip -> clip.frames().stream())
            .map(Frame::sheet)
            .distinct()
            .sorted()
            .map(document.sheets()::get)
            .map(SheetKeys::withoutStackedCels)
            .map(Skins::removeAll)
            .map(Cleanup.NONE::putOn)
            .toList();
    Map<String, String> keys = new LinkedHashMap<>();
    used.forEach(sheet -> sheet.extras().json().forEach(keys::putIfAbsent));
    return new SheetKeys(
        new Extras(keys, Map.of()), used.stream().allMatch(sheet -> hasOnly(keys, sheet)));
  }

  /** The atlas holds the frames that they make. */
  private static Sheet withoutStackedCels(Sheet sheet) {
    boolean none = StackedCels.parse(StackedCels.textIn(sheet)).placements().isEmpty();
    return none ? sheet : StackedCels.withText(sheet, null);
  }

  private static boolean hasOnly(Map<String, String> keys, Sheet sheet) {
    return keys.entrySet().containsAll(sheet.extras().json().entrySet())
        && sheet.extras().inside("grid").isEmpty()
        && sheet.layers().stream().allMatch(layer -> layer.extras().isEmpty());
  }

  Sheet addedTo(Sheet page) {
    return new Sheet(page.image(), List.of(), null, null, extras);
  }

  List<String> warnings() {
    return complete
        ? List.of()
        : List.of(
            "the atlas replaces the sheets, so your own keys on grids and layers, and those that"
                + " differ between sheets, were left out; put them on the clips to keep them");
  }
}
