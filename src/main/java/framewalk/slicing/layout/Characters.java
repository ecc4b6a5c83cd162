package framewalk.slicing.layout;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.slicing.clips.CutSheet;
import java.util.List;
import java.util.Optional;

/** The eight characters of an RPG Maker sheet, and turning a document from one to another. */
public final class Characters {
  private Characters() {}

  /** Those with art, from 0. None unless the sheet is laid out for several. */
  public static List<Integer> on(CutSheet sheet) {
    return Layout.RPG_MAKER.characters(sheet.cells()) > 1
        ? LayoutGuess.charactersWithArt(sheet, Layout.RPG_MAKER)
        : List.of();
  }

  /** The one whose cells hold all of these frames, if one does. */
  public static Optional<Integer> shownBy(List<Frame> frames, CutSheet sheet) {
    return on(sheet).stream()
        .filter(
            character ->
                !frames.isEmpty()
                    && frames.stream()
                        .map(Frame::area)
                        .allMatch(areaOf(character, sheet)::contains))
        .findFirst();
  }

  /** The same clip, played by another character. */
  public static Clip recast(Clip clip, CutSheet sheet, int from, int to) {
    return clip.withEachFrame(frame -> recast(frame, sheet, from, to));
  }

  public static Frame recast(Frame frame, CutSheet sheet, int from, int to) {
    Rect was = areaOf(from, sheet);
    Rect is = areaOf(to, sheet);
    return frame.withArea(frame.area().moved(is.x() - was.x(), is.y() - was.y()));
  }

  private static Rect areaOf(int character, CutSheet sheet) {
    Rect block = Layout.blockOf(character);
    Grid grid = sheet.cells().grid();
    return grid.cell(block.x(), block.y()).union(grid.cell(block.right() - 1, block.bottom() - 1));
  }
}
