package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.slicing.rough.Spoiled;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** The ways in which {@link EvaluateCleanup} spoils a sheet. */
enum Spoiling {
  JPEG_90_ON_WHITE((sheet, random) -> sheet.on(0xffffff).compressed(90)),
  JPEG_75_ON_WHITE((sheet, random) -> sheet.on(0xffffff).compressed(75)),
  JPEG_85_ON_A_COLOUR(
      (sheet, random) ->
          sheet
              .on(pick(random, 0xff00ff, 0x00ff00, 0x6495ed, 0x808080, 0x008080, 0xf0e6d2))
              .compressed(85)),
  PNG_ON_WHITE((sheet, random) -> sheet.on(0xffffff)),
  CHECKERBOARD(Spoiling::checkered),
  CHECKERBOARD_AS_JPEG_85((sheet, random) -> checkered(sheet, random).compressed(85)),
  BANNER(Spoiling::headed),
  BANNER_AND_FOOTER((sheet, random) -> footed(headed(sheet, random), random)),
  ROW_LABELS(Spoiling::labelled),
  BANNER_AS_JPEG_85((sheet, random) -> headed(sheet, random).on(0xffffff).compressed(85)),
  LABELS_AS_JPEG_85(
      (sheet, random) -> footed(labelled(sheet, random), random).on(0xffffff).compressed(85)),
  BANNER_ON_A_CHECKERBOARD((sheet, random) -> checkered(headed(sheet, random), random));

  private static final List<String> CREDITS =
      List.of(
          "Forest Knight - ripped by Mika, give credit",
          "SPRITES BY OAK STUDIO (CC-BY 4.0)",
          "Hero sheet v2 by pixelwright",
          "Made by Jo. Do not repost!");
  private static final List<String> LABELS =
      List.of("Idle", "Walk", "Run", "Jump", "Attack", "Hurt", "Die", "Up", "Cast 2");

  private final BiFunction<Spoiled, Random, Spoiled> spoil;

  Spoiling(BiFunction<Spoiled, Random, Spoiled> spoil) {
    this.spoil = spoil;
  }

  Spoiled applyTo(Spoiled sheet, Random random) {
    return spoil.apply(sheet, random);
  }

  private static int pick(Random random, int... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Spoiled checkered(Spoiled sheet, Random random) {
    int[][] tones = {
      {0xffffff, 0xcccccc}, {0xffffff, 0xe6e6e6}, {0x999999, 0x666666}, {0xc0c0c0, 0x808080}
    };
    int[] pair = tones[pick(random, 0, 0, 0, 1, 2, 3)];
    return sheet.onSquares(pair[0], pair[1], pick(random, 40, 80, 80, 100, 160, 125) / 10.0);
  }

  private static Font font(Random random) {
    String[] families = {Font.SANS_SERIF, Font.SERIF, Font.MONOSPACED};
    return new Font(
        families[random.nextInt(families.length)], random.nextInt(2), 10 + random.nextInt(8));
  }

  private static void write(
      Graphics2D graphics, String text, Font font, int color, int x, int baseline) {
    graphics.setFont(font);
    graphics.setColor(new Color(color));
    graphics.drawString(text, x, baseline);
  }

  /** Half are plain text, and half are on a bar of colour. */
  private static Spoiled headed(Spoiled sheet, Random random) {
    Font font = font(random);
    int height = font.getSize() + 6 + random.nextInt(16);
    boolean bar = random.nextBoolean();
    return sheet
        .padded(0, height, 0)
        .painted(
            graphics -> {
              if (bar) {
                graphics.setColor(new Color(pick(random, 0x202040, 0x000000, 0x8a1c1c, 0x2060a0)));
                graphics.fillRect(0, 0, sheet.image().width(), height);
              }
              write(
                  graphics,
                  CREDITS.get(random.nextInt(CREDITS.size())),
                  font,
                  bar ? 0xffffff : pick(random, 0, 0x202020, 0x1030a0),
                  3,
                  (height + font.getSize()) / 2 - 2);
            });
  }

  private static Spoiled footed(Spoiled sheet, Random random) {
    Font font = font(random);
    return sheet
        .padded(0, 0, font.getSize() + 8 + random.nextInt(8))
        .painted(
            graphics ->
                write(
                    graphics,
                    CREDITS.get(random.nextInt(CREDITS.size())),
                    font,
                    0,
                    2,
                    sheet.image().height() + font.getSize() + 2));
  }

  private static Spoiled labelled(Spoiled sheet, Random random) {
    Grid grid = sheet.grid();
    Font any = font(random);
    Font font = any.deriveFont((float) Math.max(9, Math.min(any.getSize(), grid.height() - 4)));
    int first = random.nextInt(LABELS.size());
    return sheet
        .padded(4 * font.getSize() + 6 + random.nextInt(12), 0, 0)
        .painted(
            graphics -> {
              for (int row = 0; row < grid.rows(sheet.image().size()); row++) {
                write(
                    graphics,
                    LABELS.get((first + row) % LABELS.size()),
                    font,
                    0x101010,
                    2,
                    grid.cell(0, row).y() + (grid.height() + font.getSize()) / 2 - 2);
              }
            });
  }
}
