package framewalk.slicing.layout;

import framewalk.edit.DirectionEdits;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Heading;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.slicing.clips.ClipNames;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.clips.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes the clips that a layout gives a sheet. Rows with no art give none. */
public final class LayoutClips {
  private static final String WALK = "walk";
  private static final String IDLE = "idle";
  private static final String ACTION = "action";
  private static final double FOUR_DIRECTION_FPS = 8;
  private static final double RPG_MAKER_FPS = 6;

  private static final int LPC_WALK_ROW = 8;
  private static final int LPC_HURT_ROW = 20;

  private final CutSheet sheet;
  private final LayoutChoice choice;
  private final List<Clip> clips = new ArrayList<>();

  private LayoutClips(CutSheet sheet, LayoutChoice choice) {
    this.sheet = sheet;
    this.choice = choice;
  }

  /**
   * The clips, with their frames on sheet 0 and no hotspot yet.
   *
   * @param name what to call a sheet that turns out to be one clip
   */
  public static List<Clip> of(CutSheet sheet, LayoutChoice choice, String name) {
    check(sheet.cells(), choice);
    LayoutClips made = new LayoutClips(sheet, choice);
    switch (choice.layout()) {
      case FOUR_DIRECTION -> {
        made.addAction(WALK, 0, 0, FOUR_DIRECTION_FPS, 0, 1, 2, 3);
        made.addAction(IDLE, 0, 0, FOUR_DIRECTION_FPS, 0);
      }
      case EIGHT_DIRECTION -> made.addEight();
      case RPG_MAKER, RPG_MAKER_2000 -> made.addRpgMaker();
      case LPC -> made.addLpc();
      case ROWS ->
          made.addLines(
              "row", IntStream.range(0, sheet.rows()).mapToObj(sheet::row).toList(), name);
      case COLUMNS ->
          made.addLines(
              "column", IntStream.range(0, sheet.columns()).mapToObj(sheet::column).toList(), name);
    }
    return List.copyOf(made.clips);
  }

  /** The layout for a sheet that fits no named one: a clip a row, but a vertical strip is one. */
  public static LayoutChoice plain(CutSheet sheet) {
    boolean vertical = IntStream.range(0, sheet.rows()).allMatch(row -> sheet.row(row).size() <= 1);
    return vertical ? LayoutChoice.of(Layout.COLUMNS) : LayoutChoice.ROWS;
  }

  private static void check(SheetCells cells, LayoutChoice choice) {
    Layout layout = choice.layout();
    if (!layout.fits(cells)) {
      throw new FramewalkException(
          "%s needs %s cells, but frames of %s give %s; change the frame size or the layout"
              .formatted(
                  layout.word(),
                  layout.cellsNeeded(),
                  cells.grid().cellSize(),
                  new Size(cells.columns(), cells.rows())));
    }
    int characters = layout.characters(cells);
    if (choice.character() < 0 || choice.character() >= characters) {
      throw new FramewalkException(
          "there is no character " + (choice.character() + 1) + "; this sheet holds " + characters);
    }
  }

  /** Each set of five or eight lines is an action. Lines left over are a clip each. */
  private void addEight() {
    List<List<Frame>> lines = EightViews.linesOf(sheet, choice.byColumn());
    String word = choice.byColumn() ? "column" : "row";
    int count = choice.directions().size();
    int sets = lines.size() / count;
    if (sets == 0) {
      throw new FramewalkException(
          "eight-direction needs eight rows or columns, or five to mirror, but frames of %s give %s with art; change the frame size or the layout"
              .formatted(
                  sheet.cells().grid().cellSize(),
                  lines.size() + " " + word + (lines.size() == 1 ? "" : "s")));
    }
    int length = lines.get(0).size();
    String lone = length > 2 && length <= LayoutGuess.LONGEST_WALK ? WALK : ACTION;
    for (int set = 0; set < sets; set++) {
      clips.addAll(
          Split.views(
              sets == 1 ? lone : ACTION + (set + 1),
              lines.subList(set * count, (set + 1) * count),
              choice.directions()));
    }
    for (int i = sets * count; i < lines.size(); i++) {
      add(ClipNames.newClip(word + "_" + (i + 1), lines.get(i)));
    }
  }

  private void addRpgMaker() {
    Rect block = Layout.blockOf(choice.character());
    addAction(WALK, block.x(), block.y(), RPG_MAKER_FPS, 1, 2, 1, 0);
    addAction(IDLE, block.x(), block.y(), RPG_MAKER_FPS, 1);
  }

  private void addLpc() {
    addAction(WALK, 1, LPC_WALK_ROW, Clip.DEFAULT_FPS, upTo(8));
    addAction(IDLE, 0, LPC_WALK_ROW, Clip.DEFAULT_FPS, 0);
    addAction("spellcast", 0, 0, Clip.DEFAULT_FPS, upTo(7));
    addAction("thrust", 0, 4, Clip.DEFAULT_FPS, upTo(8));
    addAction("slash", 0, 12, Clip.DEFAULT_FPS, upTo(6));
    addAction("shoot", 0, 16, Clip.DEFAULT_FPS, upTo(13));
    add(ClipNames.newClip("hurt", frames(0, LPC_HURT_ROW, upTo(6))));
    int blocks = 0;
    for (int row = Layout.LPC_ROWS; row < sheet.rows(); ) {
      Optional<LpcSheet.OversizeBlock> block = LpcSheet.oversizeAt(sheet, row);
      if (block.isPresent()) {
        blocks++;
        addOversize(blocks == 1 ? "oversize" : "oversize" + blocks, block.get());
        row += block.get().rows();
      } else {
        add(ClipNames.newClip("row_" + (row + 1), sheet.row(row)));
        row++;
      }
    }
  }

  private void addOversize(String action, LpcSheet.OversizeBlock block) {
    for (Heading facing : DirectionEdits.listed(choice.directions())) {
      List<Frame> frames = block.directions().get(choice.directions().indexOf(facing));
      add(ClipNames.newClip(action, facing, frames));
    }
  }

  /** One clip a direction, listed in the same order whatever the sheet's. */
  private void addAction(String action, int firstColumn, int firstRow, double fps, int... columns) {
    for (Heading facing : DirectionEdits.listed(choice.directions())) {
      int row = firstRow + choice.directions().indexOf(facing);
      add(ClipNames.newClip(action, facing, frames(firstColumn, row, columns)).withFps(fps));
    }
  }

  private void addLines(String word, List<List<Frame>> lines, String name) {
    List<Heading> directions = choice.directions();
    List<Integer> used =
        IntStream.range(0, lines.size()).filter(i -> !lines.get(i).isEmpty()).boxed().toList();
    for (int n = 0; n < used.size(); n++) {
      List<Frame> frames = lines.get(used.get(n));
      if (directions.isEmpty()) {
        add(ClipNames.newClip(used.size() == 1 ? name : word + "_" + (used.get(n) + 1), frames));
      } else {
        String action =
            used.size() <= directions.size() ? WALK : ACTION + (n / directions.size() + 1);
        add(ClipNames.newClip(action, directions.get(n % directions.size()), frames));
      }
    }
  }

  private List<Frame> frames(int firstColumn, int row, int... columns) {
    return Arrays.stream(columns)
        .mapToObj(column -> sheet.frame(firstColumn + column, row))
        .toList();
  }

  private void add(Clip clip) {
    if (clip.frames().stream().anyMatch(sheet::hasArt)) {
      clips.add(clip);
    }
  }

  private static int[] upTo(int count) {
    return IntStream.range(0, count).toArray();
  }
}
