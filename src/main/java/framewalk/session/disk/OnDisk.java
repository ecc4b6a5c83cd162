package framewalk.session.disk;

import framewalk.model.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the disk has of the open document.
 *
 * @param file where Save writes; null until the document has been saved
 * @param saved the document as it was last opened or saved, so that "dirty" is a comparison
 * @param change someone else's, which the user has yet to take or refuse
 */
public record OnDisk(@Nullable TrackedFile file, Document saved, @Nullable DiskChange change) {
  public static final Document NOTHING = Document.of(List.of(), List.of());

  public OnDisk with(@Nullable DiskChange change) {
    return new OnDisk(file, saved, change);
  }
}
