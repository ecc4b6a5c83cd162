package framewalk.session;

import framewalk.files.FileStamp;
import framewalk.image.ImageFiles;
import framewalk.model.FramewalkException;
import framewalk.render.Pixels;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An image file as it was last read.
 *
 * @param pages its first picture or all of them; after a failed reload, those from before
 * @param allPages whether more than the first was asked for
 * @param problem why the file could not be read, with its name
 */
record DecodedImage(
    FileStamp stamp, List<Pixels> pages, boolean allPages, @Nullable String problem) {
  /** Slow. */
  static DecodedImage read(Path file, int lastPage) {
    FileStamp stamp = FileStamp.of(file);
    boolean all = lastPage > 0;
    try {
      return new DecodedImage(
          stamp, all ? ImageFiles.readPages(file) : List.of(ImageFiles.read(file)), all, null);
    } catch (FramewalkException e) {
      return new DecodedImage(stamp, List.of(), all, e.at(file).getMessage());
    }
  }

  /** A file that is half written, or gone for a moment, keeps the pictures that it had. */
  DecodedImage reread(Path file) {
    DecodedImage now = read(file, allPages ? 1 : 0);
    return now.problem == null ? now : new DecodedImage(now.stamp, pages, allPages, now.problem);
  }

  Pixels page(int index) {
    if (index < pages.size()) {
      return pages.get(index);
    }
    if (problem != null) {
      throw new FramewalkException(problem);
    }
    String choice =
        pages.size() == 1 ? "its only page, 0" : "a page from 0 to " + (pages.size() - 1);
    throw new FramewalkException("the image has no page " + index + "; use " + choice)
        .at(stamp.file());
  }
}
