package framewalk.reimport;

import framewalk.edit.PathEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** One list of sheets for a document's frames and its source's. */
final class SheetMerge {
  private final List<Sheet> sheets;
  private final Map<String, Integer> byPath = new HashMap<>();
  private final Map<String, Integer> byImportedName = new HashMap<>();

  SheetMerge(List<Sheet> ours) {
    sheets = new ArrayList<>(ours);
    for (int i = 0; i < ours.size(); i++) {
      byPath.putIfAbsent(ours.get(i).image(), i);
    }
  }

  /**
   * Notes where a clip's frames are now: their sheet may have been located elsewhere, or swapped.
   */
  void follow(Clip clip, Baseline base, int[] origins) {
    for (int i = 0; i < origins.length; i++) {
      if (origins[i] != Matching.NONE) {
        byImportedName.putIfAbsent(
            base.frames().get(origins[i]).image(), clip.frames().get(i).sheet());
      }
    }
  }

  /** The source's clips with their frames on this list, which grows as needed. */
  Map<String, Clip> adopt(Document theirs) {
    Map<String, Long> namesakes =
        theirs.sheets().stream()
            .collect(
                Collectors.groupingBy(
                    sheet -> PathEdits.fileName(sheet.image()), Collectors.counting()));
    // A name that two images share cannot say which is meant.
    byImportedName.keySet().removeIf(name -> namesakes.getOrDefault(name, 0L) > 1);
    int[] indexes = theirs.sheets().stream().mapToInt(this::indexOf).toArray();
    Map<String, Clip> clips = new LinkedHashMap<>();
    for (Clip clip : theirs.clips()) {
      clips.put(clip.name(), clip.withEachFrame(frame -> frame.withSheet(indexes[frame.sheet()])));
    }
    return clips;
  }

  private int indexOf(Sheet sheet) {
    Integer known =
        byPath.getOrDefault(sheet.image(), byImportedName.get(PathEdits.fileName(sheet.image())));
    if (known != null) {
      return known;
    }
    sheets.add(sheet);
    return sheets.size() - 1;
  }

  List<Sheet> sheets() {
    return sheets;
  }

  /** The document with these clips, less the sheets that the source has stopped using. */
  Document finish(Document ours, List<Clip> clips) {
    Set<Integer> dropped = usedBy(ours.clips());
    dropped.removeAll(usedBy(clips));
    int[] indexes = new int[sheets.size()];
    List<Sheet> kept = new ArrayList<>();
    for (int i = 0; i < sheets.size(); i++) {
      indexes[i] = kept.size();
      if (!dropped.contains(i)) {
        kept.add(sheets.get(i));
      }
    }
    UnaryOperator<Clip> renumbered =
        clip ->
            dropped.isEmpty()
                ? clip
                : clip.withEachFrame(frame -> frame.withSheet(indexes[frame.sheet()]));
    return new Document(
        kept, clips.stream().map(renumbered).toList(), ours.exports(), ours.extras());
  }

  private static Set<Integer> usedBy(List<Clip> clips) {
    return clips.stream()
        .flatMap(clip -> clip.frames().stream())
        .map(Frame::sheet)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
