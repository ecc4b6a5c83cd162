package framewalk.image.gif;

import static framewalk.image.codec.Decoding.require;
import static java.util.Objects.requireNonNullElse;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageExtent;
import framewalk.image.codec.StoredAnimation;
import framewalk.image.codec.StoredFrame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a GIF's blocks. That is done here because the JDK's reader silently drops the frames after
 * a cut or a spare zero, and makes the last colour transparent when the transparent index lies
 * beyond the palette.
 */
public final class GifFile {
  static final int EXTENSION = 0x21;
  static final int FRAME = 0x2C;
  static final int TRAILER = 0x3B;
  static final int GRAPHIC_CONTROL = 0xF9;
  static final int APPLICATION = 0xFF;
  private static final int HAS_PALETTE = 0x80;
  private static final int INTERLACED = 0x40;
  private static final Set<String> LOOP_BLOCKS = Set.of("NETSCAPE2.0\1", "ANIMEXTS1.0\1");
  private static final int LOOP_COUNT_AT = 12;

  private final List<StoredFrame> frames = new ArrayList<>();
  private long plays = 1;

  private final Size size;
  private boolean hasTrailer;

  private GifFile(ByteReader in) throws IOException {
    in.skip(6);
    int width = in.u16();
    int height = in.u16();
    int flags = in.u8();
    // Browsers ignore the background colour and the aspect ratio.
    in.skip(2);
    readBlocks(in, readPalette(in, flags, new int[0]));
    if (!hasTrailer) {
      checkLastFrameIsWhole();
    }
    require(!frames.isEmpty(), "it holds no picture");
    // They also grow the canvas to hold the first frame, but cut later ones off.
    width = Math.max(width, frames.get(0).area().right());
    height = Math.max(height, frames.get(0).area().bottom());
    Decoding.checkSize(width, height);
    size = new Size(width, height);
  }

  public static GifFile parse(byte[] bytes) throws IOException {
    return new GifFile(ByteReader.littleEndian(bytes));
  }

  public StoredAnimation animation() {
    return new StoredAnimation(size, frames, plays);
  }

  /** A GIF does not say how many frames it has, so only its trailer shows that none is missing. */
  public ImageExtent extent() {
    String warning = "the GIF file has no end mark; if frames are missing, save or copy it again";
    return new ImageExtent(frames.size(), !hasTrailer, hasTrailer ? null : warning);
  }

  private void readBlocks(ByteReader in, int[] palette) throws IOException {
    GifFrame.@Nullable Control control = null;
    while (in.remaining() > 0) {
      Cancellation.stopIfInterrupted();
      int block = in.u8();
      if (block == TRAILER) {
        hasTrailer = true;
        return;
      } else if (block == FRAME) {
        frames.add(readFrame(in, palette, requireNonNullElse(control, GifFrame.Control.DEFAULT)));
        control = null;
      } else if (block == EXTENSION) {
        int label = in.u8();
        in.need(1);
        byte[] content = readSubBlocks(in);
        if (label == GRAPHIC_CONTROL) {
          control = GifFrame.Control.parse(content);
        } else if (label == APPLICATION) {
          readLoopCount(content);
        }
      } else {
        // Some writers leave a spare zero between blocks, or a line break in place of the trailer.
        require(block == 0 || in.remaining() <= 1, "a block is unknown");
      }
    }
    if (control != null) {
      // These were the settings of a frame that never came.
      throw new EOFException();
    }
  }

  private void checkLastFrameIsWhole() throws EOFException {
    try {
      require(!frames.isEmpty(), "it holds no picture");
      frames.get(frames.size() - 1).drawOn(new Pixels(0, 0));
    } catch (IOException rowsMissing) {
      throw new EOFException();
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
    int codeSize = in.u8();
    require(codeSize >= 1 && codeSize <= 8, "a frame's code size is invalid");
    boolean interlaced = (flags & INTERLACED) != 0;
    return new GifFrame(area, interlaced, control, palette, codeSize, readSubBlocks(in));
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
    // The zero that closes them may be missing at the end of the file.
    for (int length; in.remaining() > 0 && (length = in.u8()) > 0; ) {
      content.writeBytes(in.bytes(length));
    }
    return content.toByteArray();
  }
}
