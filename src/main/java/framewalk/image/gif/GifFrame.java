package framewalk.image.gif;

import framewalk.image.codec.Decoding;
import framewalk.image.codec.Overlay;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * One patch that a GIF draws on its canvas. Interlaced rows are put in order here because the JDK's
 * reader loses some in a frame of 2 to 4 rows.
 */
final class GifFrame implements Overlay {
  /** The settings that a block before the frame may give. The index is -1 for none. */
  record Control(Disposal disposal, int transparentIndex, int hundredths) {
    static final Control DEFAULT = new Control(Disposal.KEEP, -1, 0);

    static Control parse(byte[] block) throws IOException {
      Decoding.require(block.length >= 4, "a frame's settings are invalid");
      Disposal disposal =
          switch ((block[0] >> 2) & 7) {
            case 2 -> Disposal.CLEAR;
            // 4 is an old writers' slip for 3, which browsers honour.
            case 3, 4 -> Disposal.RESTORE;
            default -> Disposal.KEEP;
          };
      int hundredths = (block[1] & 0xFF) | (block[2] & 0xFF) << 8;
      return new Control(disposal, (block[0] & 1) == 0 ? -1 : block[3] & 0xFF, hundredths);
    }
  }

  private static final int INTERLACED = 0x40;

  private final Rect area;
  private final int flags;
  private final Control control;
  private final int[] palette;
  private final ByteBuffer data;

  GifFrame(Rect area, int flags, Control control, int[] palette, ByteBuffer data) {
    this.area = area;
    this.flags = flags;
    this.control = control;
    this.palette = palette;
    this.data = data;
  }

  @Override
  public Rect area() {
    return area;
  }

  @Override
  public Disposal disposal() {
    return control.disposal();
  }

  @Override
  public double delayMs() {
    return 10.0 * control.hundredths();
  }

  @Override
  public void drawOn(Pixels canvas) throws IOException {
    if (area.width() == 0 || area.height() == 0) {
      return;
    }
    Decoding.checkSize(area.width(), area.height());
    Raster indices = GifIndices.unpack(area.width(), area.height(), data);
    int[] row = new int[area.width()];
    int[] rows = rowOrder();
    for (int i = 0; i < rows.length; i++) {
      Cancellation.stopIfInterrupted();
      if (area.y() + rows[i] < canvas.height()) {
        drawRow(indices.getSamples(0, i, row.length, 1, 0, row), area.y() + rows[i], canvas);
      }
    }
  }

  private void drawRow(int[] indices, int y, Pixels canvas) {
    int visible = Math.min(area.width(), canvas.width() - area.x());
    for (int x = 0; x < visible; x++) {
      int index = indices[x];
      if (index != control.transparentIndex()) {
        canvas.set(area.x() + x, y, palette[index]);
      }
    }
  }

  private int[] rowOrder() {
    int[] firstAndStep =
        (flags & INTERLACED) == 0 ? new int[] {0, 1} : new int[] {0, 8, 4, 8, 2, 4, 1, 2};
    int[] rows = new int[area.height()];
    int count = 0;
    for (int pass = 0; pass < firstAndStep.length; pass += 2) {
      for (int y = firstAndStep[pass]; y < rows.length; y += firstAndStep[pass + 1]) {
        rows[count++] = y;
      }
    }
    return rows;
  }
}
