package framewalk.testing;

import framewalk.analysis.Picture;
import framewalk.formats.write.ExportResult;
import framewalk.model.Document;
import framewalk.render.Pixels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An export's files in memory, for properties that would be slow on disk. */
public final class ExportedFiles {
  private final Map<String, byte[]> contents = new HashMap<>();

  public ExportedFiles(ExportResult result) {
    result.files().forEach(file -> contents.put(file.name(), file.content().get()));
  }

  public String text(String name) {
    return new String(contents.get(name), StandardCharsets.UTF_8);
  }

  public Pixels picture(String name) {
    try {
      BufferedImage image =
          ImageIO.read(
              new MemoryCacheImageInputStream(new ByteArrayInputStream(contents.get(name))));
      int width = image.getWidth();
      int height = image.getHeight();
      return new Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A document whose sheets are among these files. */
  public Show show(Document document) {
    List<Picture> sheets =
        document.sheets().stream().map(sheet -> Picture.of(picture(sheet.image()))).toList();
    return new Show(document, frame -> Optional.of(sheets.get(frame.sheet())));
  }
}
