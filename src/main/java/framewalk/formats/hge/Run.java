package framewalk.formats.hge;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.task.Cancellation;
import java.util.List;

/**
 * Equal cells in the order that they lie on a texture, unflipped, untinted and not yet scaled.
 * Animations with equal runs share their pixels.
 */
record Run(Size cellSize, List<Cell> cells) {
  /**
   * What one cell shows.
   *
   * @param source only where the pixels are stored
   * @param place where they go in the cell; a trimmed cell leaves their clear border outside
   */
  record Cell(Frame source, Rect place) {}

  /**
   * The cells for these frames of a clip.
   *
   * @param bounds what a cell covers when it is shown, measured from the sprite's position
   */
  static Run of(Clip clip, List<Integer> frames, Rect bounds) {
    List<Cell> cells = clip.frames().stream().map(frame -> cellOf(clip, frame, bounds)).toList();
    return new Run(bounds.size(), frames.stream().map(cells::get).toList());
  }

  private static Cell cellOf(Clip clip, Frame frame, Rect bounds) {
    Rect shown = FrameGeometry.storedBounds(clip, frame);
    int x = clip.flip().x() ? bounds.right() - shown.right() : shown.x() - bounds.x();
    int y = clip.flip().y() ? bounds.bottom() - shown.bottom() : shown.y() - bounds.y();
    return new Cell(
        Frame.of(frame.area())
            .withSheet(frame.sheet())
            .withPage(frame.page())
            .withRotation(frame.rotation()),
        Rect.of(shown.size()).moved(x, y));
  }

  double pixelsAt(int scale) {
    return (double) cellSize.width() * cellSize.height() * cells.size() * scale * scale;
  }

  /** Draws the cells from {@code first} on, where HGE will look for them. */
  void draw(Pixels texture, Rect first, Pictures pictures) {
    int scale = first.width() / cellSize.width();
    List<Rect> areas =
        Grid.of(first.width(), first.height()).run(first, cells.size(), texture.width());
    Renderer renderer = new Renderer(texture);
    Clip plain = Clip.of("cells", List.of());
    for (int i = 0; i < cells.size(); i++) {
      Cancellation.stopIfInterrupted();
      Cell cell = cells.get(i);
      if (!cell.source().area().isEmpty()) {
        double x = areas.get(i).x() + (double) cell.place().x() * scale;
        double y = areas.get(i).y() + (double) cell.place().y() * scale;
        renderer.draw(
            pictures
                .of(cell.source())
                .orElseThrow()
                .exactSprite(plain, cell.source())
                .at(x, y, 0, scale, scale));
      }
    }
  }
}
