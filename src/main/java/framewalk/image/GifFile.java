package framewalk.image;

import static framewalk.image.Decoding.require;

import framewalk.model.Rect;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A GIF's canvas size and its frames, which are still compressed. The blocks are read here because
 * the JDK's reader silently drops the frames after a cut or a spare zero, and makes the last colour
 * transparent when the transparent index lies beyond the palette.
 */
record GifFile(int width, int height, List<GifFrame> frames) {
  private static final int EXTENSION = 0x21;
  static final int FRAME = 0x2C;
  static final int TRAILER = 0x3B;
  private static final int GRAPHIC_CONTROL = 0xF9;
  private static final int HAS_PALETTE = 0x80;

  static GifFile parse(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.littleEndian(bytes);
    in.skip(6);
    int width = in.u16();
    int height = in.u16();
    int flags = in.u8();
    // Browsers ignore the background colour and the aspect ratio.
    in.skip(2);
    List<GifFrame> frames = readFrames(in, readPalette(in, flags, new int[0]));
    require(!frames.isEmpty(), "it holds no picture");
    // They also grow the canvas to hold the first frame, but cut later ones off.
    width = Math.max(width, frames.get(0).area().right());
    height = Math.max(height, frames.get(0).area().bottom());
    Decoding.checkSize(width, height);
    return new GifFile(width, height, frames);
  }

  private static List<GifFrame> readFrames(ByteReader in, int[] palette) throws IOException {
    List<GifFrame> frames = new ArrayList<>();
    GifFrame.Control control = GifFrame.Control.DEFAULT;
    for (int block = in.u8(); block != TRAILER; block = in.u8()) {
      Cancellation.stopIfInterrupted();
      if (block == FRAME) {
        frames.add(readFrame(in, palette, control));
        control = GifFrame.Control.DEFAULT;
      } else if (block == EXTENSION) {
        int label = in.u8();
        byte[] content = readSubBlocks(in);
        if (label == GRAPHIC_CONTROL) {
          control = GifFrame.Control.parse(content);
        }
      } else {
        // Some writers leave a spare zero between blocks.
        require(block == 0, "a block is unknown");
      }
    }
    return frames;
  }

  private static GifFrame readFrame(ByteReader in, int[] shared, GifFrame.Control control)
      throws IOException {
    Rect area = new Rect(in.u16(), in.u16(), in.u16(), in.u16());
    int flags = in.u8();
    int[] palette = readPalette(in, flags, shared);
    require(palette.length > 0, "its palette is missing");
    int start = in.position();
    int codeSize = in.u8();
    require(codeSize >= 1 && codeSize <= 8, "a frame's code size is invalid");
    readSubBlocks(in);
    return new GifFrame(area, flags, control, palette, in.since(start));
  }

  private static int[] readPalette(ByteReader in, int flags, int[] otherwise) throws IOException {
    if ((flags & HAS_PALETTE) == 0) {
      return otherwise;
    }
    int[] palette = new int[256];
    Arrays.fill(palette, Decoding.OPAQUE);
    for (int i = 0; i < 2 << (flags & 7); i++) {
      palette[i] = Decoding.argb(255, in.u8(), in.u8(), in.u8());
    }
    return palette;
  }

  private static byte[] readSubBlocks(ByteReader in) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (int length = in.u8(); length > 0; length = in.u8()) {
      content.writeBytes(in.bytes(length));
    }
    return content.toByteArray();
  }
}
