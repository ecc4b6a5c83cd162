package framewalk.benchmarks;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import framewalk.analysis.ArtMask;
import framewalk.image.ImageFiles;
import framewalk.image.png.PngEncoder;
import framewalk.model.Grid;
import framewalk.packing.Atlas;
import framewalk.packing.PackingOptions;
import framewalk.render.Pixels;
import framewalk.slicing.grid.art.ColorKeys;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Packs the frames of each sheet in a table of grids, with our packer and with libGDX's, and prints
 * the area and time that each took. Both start from pictures in memory and end with PNG files.
 */
public final class AtlasBenchmark {
  private record Score(long area, long nanos) {
    Score plus(Score other) {
      return new Score(area + other.area, nanos + other.nanos);
    }
  }

  private AtlasBenchmark() {}

  /** Takes the table: a header, then each sheet's path, frame size, margin and spacing. */
  public static void main(String[] args) throws IOException {
    List<List<Pixels>> sheets = framesOfSheets(Path.of(args[0]));
    System.out.printf(
        "%d sheets, %d frames%n", sheets.size(), sheets.stream().mapToInt(List::size).sum());
    for (boolean powerOfTwo : List.of(false, true)) {
      for (boolean trim : List.of(false, true)) {
        compare(sheets, new PackingOptions(trim, 2, 0, 4096, powerOfTwo));
      }
    }
  }

  private static void compare(List<List<Pixels>> sheets, PackingOptions options)
      throws IOException {
    Score ours = new Score(0, 0);
    Score theirs = new Score(0, 0);
    double worst = 0;
    for (List<Pixels> frames : sheets) {
      FileHandle folder = new FileHandle(Files.createTempDirectory("atlas").toFile());
      Score our = packOurs(frames, options, folder);
      Score their = packTheirs(frames, options, folder);
      folder.deleteDirectory();
      ours = ours.plus(our);
      theirs = theirs.plus(their);
      worst = Math.max(worst, (double) our.area() / their.area());
    }
    System.out.printf(
        Locale.ROOT,
        "trim %-5b power of two %-5b  area %,d / %,d = %.4f (worst sheet %.3f)  time %.1f s / %.1f s%n",
        options.trim(),
        options.powerOfTwo(),
        ours.area(),
        theirs.area(),
        (double) ours.area() / theirs.area(),
        worst,
        ours.nanos() / 1e9,
        theirs.nanos() / 1e9);
  }

  private static Score packOurs(List<Pixels> frames, PackingOptions options, FileHandle folder) {
    long start = System.nanoTime();
    long area = 0;
    for (Pixels page : Atlas.pack(frames, options).pages()) {
      folder.child("ours.png").writeBytes(PngEncoder.encode(page), false);
      area += page.argb().length;
    }
    return new Score(area, System.nanoTime() - start);
  }

  private static Score packTheirs(List<Pixels> frames, PackingOptions options, FileHandle folder) {
    List<BufferedImage> images = frames.stream().map(AtlasBenchmark::imageOf).toList();
    long start = System.nanoTime();
    TexturePacker packer = new TexturePacker(settingsLike(options));
    for (int i = 0; i < images.size(); i++) {
      packer.addImage(images.get(i), "frame" + i);
    }
    packer.pack(folder.file(), "theirs");
    long nanos = System.nanoTime() - start;
    long area = 0;
    for (TextureAtlasData.Page page :
        new TextureAtlasData(folder.child("theirs.atlas"), folder, false).getPages()) {
      area += (long) page.width * (long) page.height;
    }
    return new Score(area, nanos);
  }

  /** Whatever would cost it area or time that we do not spend is turned off. */
  private static TexturePacker.Settings settingsLike(PackingOptions options) {
    TexturePacker.Settings settings = new TexturePacker.Settings();
    settings.stripWhitespaceX = options.trim();
    settings.stripWhitespaceY = options.trim();
    settings.paddingX = options.padding();
    settings.paddingY = options.padding();
    settings.maxWidth = options.maxSize();
    settings.maxHeight = options.maxSize();
    settings.pot = options.powerOfTwo();
    settings.minWidth = 1;
    settings.minHeight = 1;
    settings.edgePadding = false;
    settings.bleed = false;
    settings.rotation = false;
    settings.alias = true;
    settings.silent = true;
    return settings;
  }

  private static BufferedImage imageOf(Pixels frame) {
    BufferedImage image =
        new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_4BYTE_ABGR);
    image.setRGB(0, 0, frame.width(), frame.height(), frame.argb(), 0, frame.width());
    return image;
  }

  private static List<List<Pixels>> framesOfSheets(Path table) throws IOException {
    List<List<Pixels>> sheets = new ArrayList<>();
    for (String line : Files.readAllLines(table).stream().skip(1).toList()) {
      String[] cells = line.split("\t");
      int[] n = Arrays.stream(cells, 1, 7).mapToInt(Integer::parseInt).toArray();
      Grid grid = new Grid(n[0], n[1], n[2], n[3], n[4], n[5]);
      sheets.add(framesOf(ImageFiles.read(table.resolveSibling(cells[0])), grid));
    }
    return sheets;
  }

  /** The cells that hold art, with any colour key made clear. */
  private static List<Pixels> framesOf(Pixels sheet, Grid grid) {
    int key = ColorKeys.detect(sheet).stream().map(rgb -> 0xff000000 | rgb).findAny().orElse(0);
    int[] argb = sheet.argb();
    Arrays.setAll(argb, i -> argb[i] == key || argb[i] >>> 24 == 0 ? 0 : argb[i]);
    ArtMask mask = new ArtMask(sheet);
    int columns = grid.columns(sheet.size());
    return IntStream.range(0, columns * grid.rows(sheet.size()))
        .mapToObj(i -> grid.cell(i % columns, i / columns))
        .filter(mask::hasArt)
        .map(sheet::crop)
        .toList();
  }
}
