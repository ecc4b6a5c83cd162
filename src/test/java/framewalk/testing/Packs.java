package framewalk.testing;

import framewalk.image.png.PngEncoder;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Writes the files of made-up asset packs. Each numbered character has colours of its own. */
public record Packs(Path folder) {
  private static final Pixels WALK = Sheets.sideWalk();

  /** Strips of eight frames of 48×48. */
  public Packs strips(int character, String... paths) {
    return pictures(recoloured(WALK, character), paths);
  }

  /** Sheets of 4×4 cells of 32×48. */
  public Packs sheets(int character, String... paths) {
    return pictures(recoloured(Sheets.walker(), character), paths);
  }

  /** Four frames for each path, whose {@code #} stands for the frame's number. */
  public Packs frames(int character, String... paths) {
    for (int i = 0; i < 4; i++) {
      Pixels frame = recoloured(WALK.crop(new Rect(48 * i, 0, 48, 48)), character);
      for (String path : paths) {
        pictures(frame, path.replace("#", String.valueOf(i + 1)));
      }
    }
    return this;
  }

  /** Strips of six frames of 16×16, of a shape that swells. */
  public Packs effects(int character, String... paths) {
    Pixels strip = new Pixels(96, 16);
    for (int i = 0; i < 6; i++) {
      int size = 6 + i;
      strip.fill(new Rect(16 * i + 8 - size / 2, 6, size, 4), Sheets.BLUE);
      strip.fill(new Rect(16 * i + 6, 8 - size / 2, 4, size), Sheets.BLUE);
    }
    return pictures(recoloured(strip, character), paths);
  }

  /** Single figures. */
  public Packs stills(int character, String... paths) {
    return pictures(recoloured(WALK.crop(new Rect(8, 0, 33, 47)), character), paths);
  }

  public Packs pictures(Pixels pixels, String... paths) {
    return files(PngEncoder.encode(pixels), paths);
  }

  public Packs files(byte[] content, String... paths) {
    try {
      for (String path : paths) {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.write(folder.resolve(path), content);
      }
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Pixels recoloured(Pixels pixels, int character) {
    IntUnaryOperator change =
        color ->
            color >>> 24 == 0 ? 0 : (color & 0xff000000) | ((color + character) * 0x9e3779b1 >>> 8);
    return new Pixels(
        pixels.width(), pixels.height(), Arrays.stream(pixels.argb()).map(change).toArray());
  }
}
