package framewalk.slicing.layout;

import framewalk.analysis.Picture;
import framewalk.edit.DirectionEdits;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Heading;
import framewalk.model.Rect;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.direction.Directions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The named layout that a sheet seems to have.
 *
 * @param sure whether to apply it unasked; otherwise it is only offered
 */
public record LayoutGuess(LayoutChoice choice, boolean sure) {
  /** Longer rows hold several actions, and would be wrong to call a walk. */
  static final int LONGEST_WALK = 9;

  /** A direction a column is rare, so it takes plainer evidence. */
  private static final double MIRRORING_FOR_COLUMNS = 0.5;

  /** As the window reads a sheet. Scripts rely on {@link #of}, which knows only four directions. */
  public static Optional<LayoutGuess> withEight(CutSheet sheet, String fileName) {
    Optional<LayoutGuess> four = of(sheet, fileName);
    if (four.filter(LayoutGuess::sure).isPresent() || Layout.RPG_MAKER.fits(sheet.cells())) {
      return four;
    }
    return EightViews.guess(sheet).or(() -> four);
  }

  public static Optional<LayoutGuess> of(CutSheet sheet, String fileName) {
    if (LpcSheet.matches(sheet)) {
      return Optional.of(new LayoutGuess(LayoutChoice.of(Layout.LPC), true));
    }
    if (Layout.RPG_MAKER.fits(sheet.cells())) {
      return rpgMaker(sheet, fileName);
    }
    Optional<LayoutGuess> byRow =
        directed(
            sheet,
            sheet.rows(),
            sheet::row,
            Layout.FOUR_DIRECTION.fits(sheet.cells()) ? Layout.FOUR_DIRECTION : Layout.ROWS);
    Optional<LayoutGuess> byColumn =
        directed(sheet, sheet.columns(), sheet::column, Layout.COLUMNS);
    return byRow
        .filter(LayoutGuess::sure)
        .or(() -> byColumn.filter(LayoutGuess::sure))
        .or(() -> byRow)
        .or(() -> byColumn);
  }

  /** The layout to apply unasked: a named one that surely fits, or else plain rows. */
  public static LayoutChoice choiceFor(CutSheet sheet, String fileName, boolean auto) {
    // A strip is never sure to be eight directions, and reading it as such is slow.
    return (auto && sheet.rows() > 1 ? withEight(sheet, fileName) : of(sheet, fileName))
        .filter(LayoutGuess::sure)
        .map(LayoutGuess::choice)
        .orElseGet(() -> LayoutClips.plain(sheet));
  }

  /**
   * A sheet of a standard's exact size and shape has that standard's grid, however sparse its art.
   */
  public static Optional<Grid> standardGrid(Picture picture) {
    boolean lpcSize =
        picture.size().width() % Layout.LPC_GRID.width() == 0
            && picture.size().height() % Layout.LPC_GRID.height() == 0;
    return lpcSize && LpcSheet.matches(CutSheet.of(picture, Layout.LPC_GRID))
        ? Optional.of(Layout.LPC_GRID)
        : Optional.empty();
  }

  private static Optional<LayoutGuess> rpgMaker(CutSheet sheet, String fileName) {
    boolean old = sheet.cells().grid().cellSize().equals(Layout.RPG_MAKER_2000_GRID.cellSize());
    Layout layout = old ? Layout.RPG_MAKER_2000 : Layout.RPG_MAKER;
    List<Integer> characters = charactersWithArt(sheet, layout);
    if (characters.isEmpty()) {
      return Optional.empty();
    }
    // Characters vote, since one alone may be a door or a flame that faces nowhere.
    Map<List<Heading>, Long> votes =
        characters.stream()
            .map(
                character ->
                    Directions.of(sheet.picture(), rowsOf(sheet, character), layout.directions()))
            .filter(Directions::mirrored)
            .collect(
                Collectors.groupingBy(
                    Directions::order, LinkedHashMap::new, Collectors.counting()));
    List<Heading> order =
        votes.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(layout.directions());
    boolean several = layout.characters(sheet.cells()) > 1;
    long mirrored = votes.values().stream().mapToLong(Long::longValue).sum();
    boolean sure = 2 * mirrored > characters.size() || (several ? old : fileName.contains("$"));
    return Optional.of(new LayoutGuess(new LayoutChoice(layout, order, characters.get(0)), sure));
  }

  /** The characters, from 0, that have art in all four of their rows. */
  static List<Integer> charactersWithArt(CutSheet sheet, Layout layout) {
    return IntStream.range(0, layout.characters(sheet.cells()))
        .filter(
            character ->
                rowsOf(sheet, character).stream()
                    .allMatch(row -> row.stream().anyMatch(sheet::hasArt)))
        .boxed()
        .toList();
  }

  private static List<List<Frame>> rowsOf(CutSheet sheet, int character) {
    Rect block = Layout.blockOf(character);
    return IntStream.range(block.y(), block.bottom())
        .mapToObj(
            row ->
                IntStream.range(block.x(), block.right())
                    .mapToObj(column -> sheet.frame(column, row))
                    .toList())
        .toList();
  }

  private static Optional<LayoutGuess> directed(
      CutSheet sheet, int count, IntFunction<List<Frame>> line, Layout layout) {
    if (count != DirectionEdits.FOUR.size()) {
      return Optional.empty();
    }
    List<List<Frame>> lines = IntStream.range(0, count).mapToObj(line).toList();
    int length = lines.get(0).size();
    if (length < 2 || lines.stream().anyMatch(frames -> frames.size() != length)) {
      return Optional.empty();
    }
    Directions directions = Directions.of(sheet.picture(), lines, List.of());
    boolean worthOffering = directions.mirrored() || layout == Layout.FOUR_DIRECTION;
    boolean walk = length > 2 && length <= LONGEST_WALK;
    boolean likely = layout != Layout.COLUMNS || directions.mirroring() >= MIRRORING_FOR_COLUMNS;
    LayoutChoice choice = new LayoutChoice(layout, directions.order(), 0);
    return worthOffering
        ? Optional.of(new LayoutGuess(choice, directions.mirrored() && walk && likely))
        : Optional.empty();
  }
}
