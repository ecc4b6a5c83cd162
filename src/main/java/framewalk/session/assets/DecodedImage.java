package framewalk.session.assets;

import framewalk.analysis.Picture;
import framewalk.files.FileStamp;
import framewalk.image.ImageFiles;
import framewalk.image.codec.CompactPixels;
import framewalk.image.codec.ImageExtent;
import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.slicing.clips.CutSheet;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An image file as it was last read.
 *
 * @param pages its first picture or all of them; after a failed reload, those from before
 * @param extent how much the file held when the pages were read
 * @param allPages whether more than the first was asked for
 * @param row several pages side by side, unless they are too many to copy
 * @param problem why the file could not be read, with its name
 */
public record DecodedImage(
    FileStamp stamp,
    List<CompactPixels> pages,
    ImageExtent extent,
    boolean allPages,
    @Nullable CutSheet row,
    @Nullable String problem) {
  private static final long MOST_PIXELS_IN_A_ROW = 1 << 24;

  /** Slow. */
  public static DecodedImage read(Path file, int lastPage) {
    FileStamp stamp = FileStamp.of(file);
    boolean all = lastPage > 0;
    try {
      ImageFiles.Content read = ImageFiles.content(file, lastPage);
      return new DecodedImage(stamp, read.pages(), read.extent(), all, inARow(read.pages()), null);
    } catch (FramewalkException e) {
      return failed(stamp, e.at(file));
    }
  }

  static DecodedImage failed(FileStamp stamp, FramewalkException problem) {
    return new DecodedImage(stamp, List.of(), ImageExtent.STILL, true, null, problem.getMessage());
  }

  private static @Nullable CutSheet inARow(List<CompactPixels> pages) {
    Size size = pages.get(0).size();
    if (pages.size() == 1
        || (long) size.width() * size.height() * pages.size() > MOST_PIXELS_IN_A_ROW) {
      return null;
    }
    Pixels row = new Pixels(size.width() * pages.size(), size.height());
    Renderer renderer = new Renderer(row);
    for (int page = 0; page < pages.size(); page++) {
      renderer.draw(
          Sprite.of(pages.get(page).whole(), Rect.of(size)).at((double) page * size.width(), 0));
    }
    return CutSheet.of(Picture.of(row), Grid.of(size.width(), size.height()));
  }

  /** A file that is half written, or gone for a moment, keeps the pictures that it had. */
  DecodedImage reread(Path file) {
    DecodedImage now = read(file, allPages ? 1 : 0);
    String why = pages.isEmpty() ? now.problem : now.problemAfter(extent);
    return why == null ? now : new DecodedImage(now.stamp, pages, extent, allPages, row, why);
  }

  /** Why this should not take the place of an earlier reading of the same file. */
  @Nullable String problemAfter(ImageExtent earlier) {
    return extent.seemsUnfinishedAfter(earlier)
        ? stamp.file()
            + ": the file has no end mark, as if it were still being written; if it is finished, open it again"
        : problem;
  }

  public CompactPixels page(int index) {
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
