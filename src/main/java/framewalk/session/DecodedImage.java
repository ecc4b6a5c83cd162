package framewalk.session;

import framewalk.analysis.Picture;
import framewalk.files.FileStamp;
import framewalk.image.ImageFiles;
import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.slicing.CutSheet;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An image file as it was last read.
 *
 * @param pages its first picture or all of them; after a failed reload, those from before
 * @param allPages whether more than the first was asked for
 * @param row several pages side by side, unless they are too many to copy
 * @param problem why the file could not be read, with its name
 */
record DecodedImage(
    FileStamp stamp,
    List<Pixels> pages,
    boolean allPages,
    @Nullable CutSheet row,
    @Nullable String problem) {
  private static final long MOST_PIXELS_IN_A_ROW = 1 << 24;

  /** Slow. */
  static DecodedImage read(Path file, int lastPage) {
    FileStamp stamp = FileStamp.of(file);
    boolean all = lastPage > 0;
    try {
      List<Pixels> pages = all ? ImageFiles.readPages(file) : List.of(ImageFiles.read(file));
      return new DecodedImage(stamp, pages, all, inARow(pages), null);
    } catch (FramewalkException e) {
      return new DecodedImage(stamp, List.of(), all, null, e.at(file).getMessage());
    }
  }

  private static @Nullable CutSheet inARow(List<Pixels> pages) {
    Size size = pages.get(0).size();
    if (pages.size() == 1
        || (long) size.width() * size.height() * pages.size() > MOST_PIXELS_IN_A_ROW) {
      return null;
    }
    Pixels row = new Pixels(size.width() * pages.size(), size.height());
    Renderer renderer = new Renderer(row);
    for (int page = 0; page < pages.size(); page++) {
      renderer.draw(Sprite.of(pages.get(page), Rect.of(size)).at((double) page * size.width(), 0));
    }
    return CutSheet.of(Picture.of(row), Grid.of(size.width(), size.height()));
  }

  /** A file that is half written, or gone for a moment, keeps the pictures that it had. */
  DecodedImage reread(Path file) {
    DecodedImage now = read(file, allPages ? 1 : 0);
    return now.problem == null
        ? now
        : new DecodedImage(now.stamp, pages, allPages, row, now.problem);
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
