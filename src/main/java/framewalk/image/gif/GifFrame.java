package framewalk.image.gif;

import framewalk.image.codec.Decoding;
import framewalk.image.codec.StoredFrame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;

/** One patch that a GIF draws on its canvas, with its indices still packed. */
@SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
record GifFrame(
    Rect area, boolean interlaced, Control control, int[] palette, int codeSize, byte[] packed)
    implements StoredFrame {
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
    LzwDecoder indices = new LzwDecoder(codeSize, packed);
    for (int row : rowOrder()) {
      Cancellation.stopIfInterrupted();
      int y = area.y() + row;
      for (int x = area.x(); x < area.right(); x++) {
        int index = indices.nextIndex();
        if (index != control.transparentIndex() && x < canvas.width() && y < canvas.height()) {
          canvas.set(x, y, palette[index]);
        }
      }
    }
  }

  private int[] rowOrder() {
    int[] firstAndStep = interlaced ? new int[] {0, 8, 4, 8, 2, 4, 1, 2} : new int[] {0, 1};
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
