package framewalk.session;

import framewalk.clipfile.ClipFile;
import framewalk.edit.PathEdits;
import framewalk.image.ImageFiles;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.storage.StagedWrite;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Saves a document as a clip file. */
public final class Saving {
  private Saving() {}

  /**
   * Writes the file whole or not at all.
   *
   * @param folder where the document's paths start from; they are rewritten for the file's folder
   */
  public static void save(Document document, Path folder, Path file) {
    if (ImageFiles.isImage(file)) {
      throw new FramewalkException(
              "it is an image, and would be lost; give a name ending in " + ClipFile.SUFFIX)
          .at(file);
    }
    StagedWrite.save(file, content(document, folder, file));
  }

  static byte[] content(Document document, Path folder, Path file) {
    return ClipFile.format(PathEdits.rebased(document, folder, PathEdits.folderOf(file)))
        .getBytes(StandardCharsets.UTF_8);
  }
}
