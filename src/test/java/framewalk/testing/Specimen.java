package framewalk.testing;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.storage.StagedWrite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A document with its sheet, for trying formats on. Its art is opaque or clear, has no symmetry,
 * and lies within {@link #REACH} pixels of the sprite's position.
 */
public record Specimen(Document document, Pixels sheet) {
  public static final int REACH = 32;

  private static final int CELL = 16;
  private static final int CELLS = 6;

  /** Names that would be markup, code, a path or a device if they were not kept as text. */
  public static final List<String> AWKWARD_NAMES =
      List.of(
          "Walk",
          "walk",
          "a/b",
          "a_b",
          "../up",
          "CON",
          "x\"y'z",
          "<b>&amp;</script>",
          "a:b,[c]",
          "back\\slash",
          "two\nlines",
          "*/ }{ ${x}",
          " spaced ",
          "歩く é",
          "run_2",
          "7",
          "__proto__");

  /** All eight modes with holds, trims and per-frame hotspots, then flips, tint and a blank. */
  public static Specimen showcase() {
    Frame struck =
        cell(1)
            .withHold(2)
            .withHotspot(new Point(5, 13))
            .withEvents(List.of("footstep"))
            .withBoxes(List.of(new Box("hit", 9, 2, 5, 4)))
            .withPoints(List.of(new NamedPoint("hand", new Point(12, 6))));
    List<Frame> frames =
        List.of(
            cell(0),
            struck,
            cell(2).withArea(new Rect(2 * CELL + 1, 2, 11, 13)).withTrim(new Rect(3, 1, 17, 19)),
            cell(3).withHold(1.5).withHotspot(new Point(-3, 20)));
    Clip base =
        Clip.of("base", frames)
            .withHotspot(new Point(7, 15))
            .withBoxes(List.of(new Box("hurt", 3, 4, 8, 10)));
    List<Clip> clips = new ArrayList<>();
    for (PlayMode mode : modes()) {
      String name =
          mode.direction().name().toLowerCase(Locale.ROOT)
              + (mode.pingPong() ? "_pingpong" : "")
              + (mode.loop() ? "_loop" : "_once");
      clips.add(base.withName(name).withMode(mode));
    }
    clips.add(base.withName("flip_x").withFlip(Flip.NONE.withX(true)).withFps(12.5));
    clips.add(base.withName("flip_both").withFlip(new Flip(true, true, false)));
    clips.add(base.withName("tinted").withLook(Look.PLAIN.withTint(0xff80c0ff)));
    clips.add(
        Clip.of("odd", List.of(cell(4).withRotation(90), Frame.of(Rect.EMPTY), cell(5)))
            .withHotspot(new Point(7.5, 8)));
    return of(clips, new Random(1));
  }

  /** Two-frame clips with {@link #AWKWARD_NAMES}, used for their events, boxes and points too. */
  public static Specimen awkward() {
    return of(
        AWKWARD_NAMES.stream()
            .map(
                name ->
                    Clip.of(
                            name,
                            List.of(
                                cell(0),
                                cell(1)
                                    .withEvents(List.of(name))
                                    .withBoxes(List.of(new Box(name, 1, 2, 3, 4)))
                                    .withPoints(List.of(new NamedPoint(name, new Point(5, 6))))))
                        .withHotspot(new Point(8, 16)))
            .toList(),
        new Random(2));
  }

  /** Up to four clips that use everything. Every duration is a whole number of centiseconds. */
  public static Specimen random(long seed) {
    Random random = new Random(seed);
    List<Clip> clips = new ArrayList<>();
    for (String name : List.of("walk", "idle", "jump", "die").subList(0, 1 + random.nextInt(4))) {
      List<Frame> frames =
          Stream.generate(() -> randomFrame(random)).limit(1 + random.nextInt(5)).toList();
      clips.add(
          Clip.of(name, frames)
              .withFps(List.of(5.0, 10.0, 12.5, 25.0).get(random.nextInt(4)))
              .withMode(modes().get(random.nextInt(8)))
              .withHotspot(randomPoint(random))
              .withFlip(new Flip(random.nextBoolean(), random.nextBoolean(), random.nextBoolean()))
              .withLook(Look.PLAIN.withTint(random.nextInt(4) == 0 ? 0xffff8040 : null)));
    }
    return of(clips, random);
  }

  private static Frame randomFrame(Random random) {
    Frame frame =
        cell(random.nextInt(CELLS))
            .withHold(List.of(1.0, 1.0, 2.0, 1.5, 0.5).get(random.nextInt(5)))
            .withRotation(random.nextInt(4) == 0 ? 90 * random.nextInt(4) : 0)
            .withHotspot(random.nextInt(3) == 0 ? randomPoint(random) : null)
            .withTrim(random.nextInt(3) == 0 ? new Rect(random.nextInt(4), 2, 21, 19) : null);
    return random.nextInt(3) > 0
        ? frame
        : frame
            .withEvents(List.of("step"))
            .withBoxes(List.of(new Box("hit", random.nextInt(9), random.nextInt(9), 5, 3)))
            .withPoints(List.of(new NamedPoint("hand", randomPoint(random))));
  }

  private static Point randomPoint(Random random) {
    return new Point(random.nextInt(22) - 2, random.nextInt(22) - 2);
  }

  private static List<PlayMode> modes() {
    return IntStream.range(0, 8)
        .mapToObj(i -> new PlayMode(PlayMode.Direction.values()[i / 4], i / 2 % 2 == 1, i % 2 == 0))
        .toList();
  }

  private static Frame cell(int index) {
    return Frame.of(new Rect(index * CELL, 0, CELL, CELL));
  }

  private static Specimen of(List<Clip> clips, Random random) {
    Pixels sheet = new Pixels(CELLS * CELL, CELL);
    int[] palette = random.ints(12).map(color -> color | 0xff000000).toArray();
    for (int cell = 0; cell < CELLS; cell++) {
      Rect art = new Rect(1 + random.nextInt(4), 2 + random.nextInt(3), 5 + cell, 10 - cell % 3);
      for (int y = art.y(); y < art.bottom(); y++) {
        for (int x = art.x(); x < art.right(); x++) {
          sheet.set(cell * CELL + x, y, palette[random.nextInt(palette.length)]);
        }
      }
    }
    return new Specimen(Document.of(List.of(Sheet.of("sheet.png")), clips), sheet);
  }

  public Pictures pictures() {
    Optional<Picture> picture = Optional.of(Picture.of(sheet));
    return frame -> picture;
  }

  public Show show() {
    return new Show(document, pictures());
  }

  /** Named {@code hero}. */
  public ExportRequest request(ExportOptions options) {
    return new ExportRequest("hero", document, pictures(), options);
  }

  /** Writes an export's files into the folder, and returns what it said. */
  public ExportResult export(
      Function<ExportRequest, ExportResult> format, ExportOptions options, Path folder) {
    ExportResult result = format.apply(request(options));
    try (StagedWrite write = new StagedWrite()) {
      result.files().forEach(file -> write.add(folder.resolve(file.name()), file.content().get()));
      write.commit();
    }
    return result;
  }

  /** Exports into the folder, and returns the first file that is no page. */
  public Path dataFile(ExportFormat format, Path folder) {
    return export(format::export, ExportOptions.DEFAULT, folder).files().stream()
        .filter(file -> !file.name().endsWith(".png"))
        .map(file -> folder.resolve(file.name()))
        .findFirst()
        .orElseThrow();
  }

  /** Writes {@code hero.clips.json} and its sheet. */
  public Path write(Path folder) {
    Art.write(folder.resolve("sheet.png"), sheet);
    return Clips.write(folder.resolve("hero.clips.json"), document);
  }

  /** Options that say everything about an atlas. */
  public static ExportOptions packing(
      boolean trim, int padding, int extrude, int maxSize, boolean powerOfTwo) {
    return ExportOptions.DEFAULT
        .with(PackedClips.TRIM, trim)
        .with(PackedClips.PADDING, padding)
        .with(PackedClips.EXTRUDE, extrude)
        .with(PackedClips.MAX_SIZE, maxSize)
        .with(PackedClips.POWER_OF_TWO, powerOfTwo);
  }
}
