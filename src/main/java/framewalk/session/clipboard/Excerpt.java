package framewalk.session.clipboard;

import framewalk.edit.Mark;
import framewalk.edit.PathEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Sheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A copied part of a document.
 *
 * @param part all the document's sheets, and the copied clips or one clip of the copied frames
 * @param folder where its paths start from
 * @param mark the box or point of its one frame, if that is what was copied
 */
record Excerpt(CopyPaste.Subject subject, Document part, Path folder, @Nullable Mark mark) {

  /** Its clips on another document's sheets, followed by the sheets that they need and it lacks. */
  Document onSheetsOf(Document target, Path targetFolder) {
    Document rebased = PathEdits.rebased(part, folder, targetFolder);
    // Two paths may spell one file differently, and frames do not depend on the grid.
    Function<Sheet, Sheet> identity =
        sheet ->
            PathEdits.withImages(
                sheet.withGrid(null), path -> PathEdits.resolve(targetFolder, path).toString());
    List<Sheet> sheets = new ArrayList<>(target.sheets());
    Map<Sheet, Integer> known = new HashMap<>();
    for (int i = 0; i < sheets.size(); i++) {
      known.putIfAbsent(identity.apply(sheets.get(i)), i);
    }
    Function<Integer, Integer> findOrAdd =
        index -> {
          Sheet sheet = rebased.sheets().get(index);
          return known.computeIfAbsent(
              identity.apply(sheet),
              missing -> {
                sheets.add(sheet);
                return sheets.size() - 1;
              });
        };
    Map<Integer, Integer> indexes = new HashMap<>();
    List<Clip> clips =
        rebased.clips().stream()
            .map(
                clip ->
                    clip.withEachFrame(
                        frame ->
                            frame.withSheet(indexes.computeIfAbsent(frame.sheet(), findOrAdd))))
            .toList();
    return Document.of(sheets, clips);
  }
}
