package framewalk.testing;

import framewalk.image.ImageFiles;
import framewalk.image.codec.CompactPixels;
import framewalk.render.Pixels;
import java.nio.file.Path;
import java.util.List;

/** The pages of an image file, as Framewalk reads them. */
public final class Pages {
  private Pages() {}

  public static List<CompactPixels> all(Path file) {
    return ImageFiles.content(file, Integer.MAX_VALUE).pages();
  }

  public static Pixels one(Path file, int page) {
    return all(file).get(page).whole();
  }
}
