package framewalk.cli;

import java.util.Locale;
import org.apache.commons.cli.Option;

/** Every option of every command. Its name is the constant's, as in {@code --max-size}. */
enum Flag {
  HELP("h", "", "Show this help."),
  VERSION("V", "", "Print the version."),
  OUTPUT("o", "PATH", "Where to write."),
  JSON("", "Print JSON."),
  FORCE("", "Replace a clip file or scene that is in the way."),
  NEW_WINDOW("", "Start a window of its own, even if one is running."),

  FORMAT("F", "One of the formats above."),
  WATCH("", "Export again whenever the files change, until stopped."),
  CLIP("NAME", "Only this clip. Repeatable."),
  NAME("NAME", "What to call the files that are named after the character."),
  SCALE("N", "Enlarge N times."),
  CROP("", "Pictures: cut down to the clip's visible pixels."),
  BACKGROUND("COLOR", "Pictures: the colour behind the art."),
  MATTE("COLOR", "GIF: the colour to blend soft edges with."),
  COMBINE("HOW", "GIF, APNG: one file, with the clips in a row or a sequence."),
  TRIM("", "Atlases: leave out clear borders."),
  PADDING("N", "Atlases: pixels between frames."),
  EXTRUDE("N", "Atlases: repeat edge pixels N times."),
  MAX_SIZE("N", "Atlases: the longest side of a page."),
  POWER_OF_TWO("", "Atlases: pages whose sides are powers of two."),

  AUTO("", "Understand the art as the window does."),
  FRAME("WxH", "The frame size."),
  COLUMNS("N", "Frames across."),
  ROWS("N", "Frames down."),
  MARGIN("X[,Y]", "The offset of the first cell."),
  SPACING("X[,Y]", "The gap between cells."),
  COLOR_KEY("COLOR", "The colour that is transparent, as #rrggbb."),
  FPS("N", "Frames a second."),
  LAYER("IMAGE", "A layer over the sheet. Repeatable."),
  COUNT("N", "Make one clip: a run of N frames."),
  START("X,Y", "The pixel where that run starts."),
  DEFINE("NAME=CELLS", "A clip of these cells, counted from 0: run=0-5. Repeatable."),
  LAYOUT("NAME", "four-direction, rpg-maker, rpg-maker-2000, lpc, rows, columns."),
  DIRECTIONS("LIST", "The layout's order of up, down, left and right."),
  CHARACTER("N", "Which character of several, from 1.");

  private static final int HELP_COLUMN = 24;

  private final String letter;
  private final String label;
  private final String description;

  /** A switch has an empty label. */
  Flag(String label, String description) {
    this("", label, description);
  }

  Flag(String letter, String label, String description) {
    this.letter = letter;
    this.label = label;
    this.description = description;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Option option() {
    return new Option(letter.isEmpty() ? null : letter, word(), !label.isEmpty(), description);
  }

  String helpLine() {
    String names = (letter.isEmpty() ? "" : "-" + letter + ", ") + this + " " + label;
    return "  " + names + " ".repeat(HELP_COLUMN - names.length()) + description;
  }

  @Override
  public String toString() {
    return "--" + word();
  }
}
