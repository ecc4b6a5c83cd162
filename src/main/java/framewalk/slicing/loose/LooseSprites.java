package framewalk.slicing.loose;

import framewalk.analysis.ArtMask;
import framewalk.edit.SheetCells;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.slicing.clips.CutSheet;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the sprites on a sheet with no grid. Each island of art is one, unless it is small and lies
 * closer to a large one than sprites do to each other: then it is that one's sword or shadow.
 */
public final class LooseSprites {
  /** What to tell the user when {@link #find} gives up. */
  public static final String TOO_MANY =
      "the art is in over 200,000 separate pieces, which is the limit for finding loose sprites; give the frame size, or split the sheet";

  /** A piece under this share of another's pixels may belong to it. */
  private static final double PART = 0.3;

  /** One under this share is a spark or a crumb, and is no sprite by itself. */
  private static final double SPECK = 0.04;

  /** The farthest that a part lies from its owner, as a share of the owner's size. */
  private static final double REACH = 0.6;

  /** Gaps under this share of a sprite's size mean a packed atlas, where nearness says nothing. */
  private static final double PACKED = 0.04;

  private static final int MOST_MEASURED = 300;

  private final double usualGap;
  private final boolean packed;
  private final List<Piece> sprites = new ArrayList<>();
  private final SpriteMap map;

  private LooseSprites(List<Piece> largestFirst, Size sheet) {
    double room = Math.sqrt((double) sheet.width() * sheet.height() / largestFirst.size());
    map =
        new SpriteMap(
            sheet,
            Math.max(2 * largestFirst.get(largestFirst.size() / 2).longestSide(), (int) room / 2));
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

  /** Each sprite's rectangle, in reading order; empty if there are {@link #TOO_MANY}. */
  public static Optional<List<Rect>> find(ArtMask mask) {
    return Islands.of(mask)
        .map(pieces -> pieces.isEmpty() ? List.of() : gather(pieces, mask.size()));
  }

  private static List<Rect> gather(List<Piece> pieces, Size size) {
    List<Piece> largestFirst =
        pieces.stream().sorted(Comparator.comparingLong(Piece::mass).reversed()).toList();
    LooseSprites sheet = new LooseSprites(largestFirst, size);
    largestFirst.forEach(sheet::add);
    return ReadingOrder.of(sheet.sprites.stream().map(Piece::bounds).toList());
  }

  private void add(Piece piece) {
    Cancellation.stopIfInterrupted();
    int index = ownerOf(piece);
    if (index < 0) {
      index = sprites.size();
      sprites.add(piece);
    } else {
      sprites.set(index, sprites.get(index).joined(piece));
    }
    Piece sprite = sprites.get(index);
    map.put(index, sprite.bounds(), REACH * sprite.longestSide());
  }

  /** The nearest sprite that could own the piece, if the piece belongs to it; otherwise −1. */
  private int ownerOf(Piece piece) {
    int inReach = nearest(piece, map.near(piece.bounds(), 0));
    if (inReach < 0 || !belongs(piece, sprites.get(inReach))) {
      return -1;
    }
    // A smaller sprite may be nearer still, and yet too far to reach the piece.
    double gap = piece.gapTo(sprites.get(inReach));
    return nearest(piece, map.near(piece.bounds(), 2 * gap)) == inReach ? inReach : -1;
  }

  private int nearest(Piece piece, List<Integer> candidates) {
    int nearest = -1;
    double least = Double.MAX_VALUE;
    for (int i : candidates) {
      Piece sprite = sprites.get(i);
      // A shadow lies under its owner, even if the head of the sprite in the next row is nearer.
      double gap = piece.gapTo(sprite) / (isUnder(piece, sprite) ? 2 : 1);
      boolean nearer = gap < least || (gap == least && i < nearest);
      if (nearer && (piece.mass() < PART * sprite.mass() || liesWithin(piece, sprite))) {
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
   *
   * @param hadText whether text was erased from the sheet, which explains a margin; then only cuts
   *     count
   */
  public static boolean beat(CutSheet sheet, List<Rect> sprites, boolean hadText) {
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
    if (hadText) {
      return 4 * sprites.stream().filter(sprite -> !isInACell(middleOf(sprite), grid)).count()
          >= sprites.size();
    }
    long filled =
        IntStream.range(0, cells.count())
            .mapToObj(cells::cell)
            .filter(sheet.picture().mask()::hasArt)
            .count();
    if (filled == sprites.size()) {
      return !grid.equals(Grid.of(grid.width(), grid.height()));
    }
    long cut = sprites.stream().filter(sprite -> !isInACell(sprite, grid)).count();
    // Far fewer sprites than cells are frames that touch, which only a grid can part.
    return cut >= 2 && 5 * cut >= sprites.size() && 2L * sprites.size() > filled;
  }

  /** Without the tips that may reach into the next cell. */
  private static Rect middleOf(Rect sprite) {
    return new Rect(
        sprite.x() + sprite.width() / 8,
        sprite.y() + sprite.height() / 8,
        sprite.width() * 3 / 4,
        sprite.height() * 3 / 4);
  }

  private static boolean isInACell(Rect sprite, Grid grid) {
    return grid.cell(Math.max(0, grid.columnAt(sprite.x())), Math.max(0, grid.rowAt(sprite.y())))
        .contains(sprite);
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
