package framewalk.reimport;

import framewalk.image.ase.StackedCels;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Sheet;
import framewalk.model.Source;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Keeps a sheet's {@link StackedCels} as its source gives them. They can change while every frame
 * stays the same, as when the layers are packed in another way.
 */
public final class StackedCelUpdate {
  private StackedCelUpdate() {}

  public static Document apply(LinkedImport source, Document document) {
    if (source.document().sheets().size() != 1) {
      return document;
    }
    Sheet theirs = source.document().sheets().get(0);
    String wanted = StackedCels.textIn(theirs);
    List<Integer> indexes =
        IntStream.range(0, document.sheets().size())
            .filter(index -> document.sheets().get(index).image().equals(theirs.image()))
            .boxed()
            .toList();
    if (indexes.isEmpty() && wanted != null) {
      indexes = swappedSheets(source.file(), document);
    }
    Document updated = document;
    for (int index : indexes) {
      String text = StackedCels.textIn(document.sheets().get(index));
      if (!Objects.equals(text, wanted)
          && !StackedCels.parse(text).equals(StackedCels.parse(wanted))) {
        updated = updated.withSheet(index, sheet -> StackedCels.withText(sheet, wanted));
      }
    }
    return updated;
  }

  /** The sheets that show the source's clips with another image of the same layout. */
  private static List<Integer> swappedSheets(String file, Document document) {
    return document.clips().stream()
        .filter(clip -> isFrom(file, clip))
        .flatMap(clip -> clip.frames().stream().limit(1))
        .map(Frame::sheet)
        .distinct()
        .toList();
  }

  private static boolean isFrom(String file, Clip clip) {
    Source source = clip.source();
    return source != null && source.file().equals(file);
  }
}
