package framewalk.session.clipboard;

import framewalk.edit.Mark;
import framewalk.edit.PathEdits;
import framewalk.edit.SheetListEdits;
import framewalk.model.Document;
import java.nio.file.Path;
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
    return SheetListEdits.onSheetsOf(
        target, PathEdits.rebased(part, folder, targetFolder), targetFolder);
  }
}
