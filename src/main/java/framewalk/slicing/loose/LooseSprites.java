package framewalk.slicing.loose;

import framewalk.analysis.ArtMask;
import framewalk.edit.SheetCells;
import framewalk.image.Cancellation;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.slicing.CutSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the sprites on a sheet with no grid. Each island of art is one, unless it is small and lies
 * closer to a large one than sprites do to each other: then it is that one's sword or shadow.
 */
public final class LooseSprites {
  /** A piece under this share of another's pixels may belong to it. */
  private static final double PART = 0.3;

  /** One under this share is a spark or a crumb, and is no sprite by itself. */
  private static final double SPECK = 0.04;

  /** The farthest that a part lies from its owner, as a share of the owner's size. */
  private static final double REACH = 0.6;

  /** Gaps under this share of a sprite's size mean a packed atlas, where nearness says nothing. */
  private static final double PACKED = 0.04;

  private static final int MOST_SPRITES = 5_000;
  private static final int MOST_MEASURED = 300;

  private final double usualGap;
  private final boolean packed;

  private LooseSprites(List<Piece> largestFirst) {
    long half = largestFirst.stream().mapToLong(Piece::mass).sum() / 2;
    int middle = 0;
    for (long mass = largestFirst.get(0).mass();
        mass < half;
        mass += largestFirst.get(middle).mass()) {
      middle++;
    }
    Piece usual = largestFirst.get(middle);
    List<Piece> large =
        largestFirst.stream()
            .filter(piece -> piece.mass() >= PART * usual.mass())
            .limit(MOST_MEASURED)
            .toList();
    double[] gaps =
        large.stream()
            .mapToDouble(
                piece ->
                    large.stream()
                        .filter(other -> !other.equals(piece))
                        .mapToDouble(piece::gapTo)
                        .min()
                        .orElse(usual.longestSide()))
            .sorted()
            .toArray();
    usualGap = gaps[gaps.length / 2];
    packed = usualGap < PACKED * usual.longestSide();
  }

  /** Each sprite's rectangle, in reading order. */
  public static List<Rect> find(ArtMask mask) {
    List<Piece> pieces =
        Islands.of(mask).stream().sorted(Comparator.comparingLong(Piece::mass).reversed()).toList();
    if (pieces.isEmpty()) {
      return List.of();
    }
    LooseSprites sheet = new LooseSprites(pieces);
    List<Piece> sprites = new ArrayList<>();
    for (Piece piece : pieces) {
      Cancellation.stopIfInterrupted();
      int owner = nearestOwner(piece, sprites);
      if (owner >= 0 && sheet.belongs(piece, sprites.get(owner))) {
        sprites.set(owner, sprites.get(owner).joined(piece));
      } else if (sprites.size() < MOST_SPRITES) {
        sprites.add(piece);
      } else {
        return List.of();
      }
    }
    return ReadingOrder.of(sprites.stream().map(Piece::bounds).toList());
  }

  private static int nearestOwner(Piece piece, List<Piece> sprites) {
    int nearest = -1;
    double least = Double.MAX_VALUE;
    for (int i = 0; i < sprites.size(); i++) {
      Piece sprite = sprites.get(i);
      // A shadow lies under its owner, even if the head of the sprite in the next row is nearer.
      double gap = piece.gapTo(sprite) / (isUnder(piece, sprite) ? 2 : 1);
      if (gap < least && (piece.mass() < PART * sprite.mass() || liesWithin(piece, sprite))) {
        least = gap;
        nearest = i;
      }
    }
    return nearest;
  }

  private boolean belongs(Piece piece, Piece owner) {
    double gap = piece.gapTo(owner);
    if (liesWithin(piece, owner)) {
      return true;
    }
    boolean plainlyAPart = piece.mass() < SPECK * owner.mass() || isUnder(piece, owner);
    return !packed && gap <= REACH * owner.longestSide() && (gap < usualGap || plainlyAPart);
  }

  private static boolean liesWithin(Piece piece, Piece owner) {
    Rect shared = piece.bounds().intersection(owner.bounds());
    return 2L * shared.width() * shared.height()
        > (long) piece.bounds().width() * piece.bounds().height();
  }

  private static boolean isUnder(Piece piece, Piece owner) {
    Rect flat = piece.bounds();
    int centre = flat.x() + flat.width() / 2;
    return flat.width() >= 2 * flat.height()
        && flat.y() >= owner.bounds().bottom()
        && centre >= owner.bounds().x()
        && centre < owner.bounds().right();
  }

  /**
   * Whether these sprites are a better reading than a doubtful grid: it is one cell round them all;
   * or it stops short of one; or it has a sprite a cell only by way of a margin or spacing; or it
   * has not, and cuts many.
   */
  public static boolean beat(CutSheet sheet, List<Rect> sprites) {
    SheetCells cells = sheet.cells();
    Grid grid = cells.grid();
    if (sprites.size() < 3 || cells.count() == 1) {
      return sprites.size() >= 3;
    }
    Rect last = cells.cell(cells.count() - 1);
    // Something much smaller than a cell may be a label.
    if (sprites.stream()
        .anyMatch(sprite -> sprite.x() >= last.right() && 4 * sprite.height() >= grid.height())) {
      return true;
    }
    long filled =
        IntStream.range(0, cells.count())
            .mapToObj(cells::cell)
            .filter(sheet.picture().mask()::hasArt)
            .count();
    if (filled == sprites.size()) {
      return !grid.equals(Grid.of(grid.width(), grid.height()));
    }
    long cut =
        sprites.stream()
            .filter(
                sprite ->
                    !grid.cell(
                            Math.max(0, grid.columnAt(sprite.x())),
                            Math.max(0, grid.rowAt(sprite.y())))
                        .contains(sprite))
            .count();
    // Far fewer sprites than cells are frames that touch, which only a grid can part.
    return cut >= 2 && 5 * cut >= sprites.size() && 2L * sprites.size() > filled;
  }

  /**
   * Cuts a rectangle in two along the line with the least art, nearest its middle, and trims both.
   */
  public static List<Rect> halves(Rect rectangle, ArtMask mask) {
    // Any clear border would be the line with the least art, and would part nothing.
    Rect area = mask.artBounds(rectangle);
    List<Rect> best = List.of();
    double least = Double.MAX_VALUE;
    for (int x = area.x() + 1; x < area.right(); x++) {
      Rect left = new Rect(area.x(), area.y(), x - area.x(), area.height());
      double cost =
          costOfCut(new Rect(x, area.y(), 1, area.height()), left.width(), area.width(), mask);
      if (cost < least) {
        least = cost;
        best = List.of(left, new Rect(x, area.y(), area.right() - x, area.height()));
      }
    }
    for (int y = area.y() + 1; y < area.bottom(); y++) {
      Rect top = new Rect(area.x(), area.y(), area.width(), y - area.y());
      double cost =
          costOfCut(new Rect(area.x(), y, area.width(), 1), top.height(), area.height(), mask);
      if (cost < least) {
        least = cost;
        best = List.of(top, new Rect(area.x(), y, area.width(), area.bottom() - y));
      }
    }
    return best.stream().map(mask::artBounds).filter(half -> !half.isEmpty()).toList();
  }

  private static double costOfCut(Rect line, int position, int length, ArtMask mask) {
    Rect art = mask.artBounds(line);
    double offCentre = Math.abs(2.0 * position / length - 1);
    return art.isEmpty()
        ? offCentre - 1
        : (double) art.width() * art.height() / length + Math.pow(offCentre, 2);
  }
}
