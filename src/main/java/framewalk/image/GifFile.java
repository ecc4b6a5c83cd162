package framewalk.image;

import static framewalk.image.Decoding.require;

import framewalk.model.Rect;
import framewalk.model.Size;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Reads a GIF's blocks. That is done here because the JDK's reader silently drops the frames after
 * a cut or a spare zero, and makes the last colour transparent when the transparent index lies
 * beyond the palette.
 */
final class GifFile {
  private static final int EXTENSION = 0x21;
  static final int FRAME = 0x2C;
  static final int TRAILER = 0x3B;
  private static final int GRAPHIC_CONTROL = 0xF9;
  private static final int APPLICATION = 0xFF;
  private static final int HAS_PALETTE = 0x80;
  private static final Set<String> LOOP_BLOCKS = Set.of("NETSCAPE2.0\1", "ANIMEXTS1.0\1");
  private static final int LOOP_COUNT_AT = 12;

  private final List<Overlay> frames = new ArrayList<>();
  private long plays = 1;

  private GifFile() {}

  static Flipbook parse(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.littleEndian(bytes);
    in.skip(6);
    int width = in.u16();
    int height = in.u16();
    int flags = in.u8();
    // Browsers ignore the background colour and the aspect ratio.
    in.skip(2);
    GifFile file = new GifFile();
    file.readBlocks(in, readPalette(in, flags, new int[0]));
    List<Overlay> frames = file.frames;
    require(!frames.isEmpty(), "it holds no picture");
    // They also grow the canvas to hold the first frame, but cut later ones off.
    width = Math.max(width, frames.get(0).area().right());
    height = Math.max(height, frames.get(0).area().bottom());
    Decoding.checkSize(width, height);
    return new Flipbook(new Size(width, height), frames, file.plays);
  }

  private void readBlocks(ByteReader in, int[] palette) throws IOException {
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
        } else if (label == APPLICATION) {
          readLoopCount(content);
        }
      } else {
        // Some writers leave a spare zero between blocks.
        require(block == 0, "a block is unknown");
      }
    }
  }

  private void readLoopCount(byte[] block) {
    if (block.length >= LOOP_COUNT_AT + 2
        && LOOP_BLOCKS.contains(new String(block, 0, LOOP_COUNT_AT, StandardCharsets.ISO_8859_1))) {
      int repeats = (block[LOOP_COUNT_AT] & 0xFF) | (block[LOOP_COUNT_AT + 1] & 0xFF) << 8;
      // Browsers take the count as the repeats after the first pass.
      plays = repeats == 0 ? 0 : repeats + 1;
    }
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
