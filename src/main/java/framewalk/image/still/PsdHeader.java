package framewalk.image.still;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.model.FramewalkException;
import java.io.IOException;

/** What a Photoshop file says about its merged picture, in the sections that come before it. */
final class PsdHeader {
  private static final int GREY = 1;
  private static final int INDEXED = 2;
  private static final int RGB = 3;

  private static final int TRANSPARENT_INDEX = 1047;
  private static final int ALPHA_IDENTIFIERS = 1053;
  private static final int VERSION_INFO = 1057;

  private final int version;
  private final int channels;
  private final int height;
  private final int width;
  private final int depth;
  private final int mode;
  private final byte[] palette;
  private final int layerCount;
  private int transparentIndex = -1;
  private boolean firstExtraIsSelection;

  /** Leaves the reader at the merged picture. */
  PsdHeader(ByteReader in) throws IOException {
    in.skip(4);
    version = in.u16();
    in.skip(6);
    channels = in.u16();
    height = in.i32();
    width = in.i32();
    depth = in.u16();
    mode = in.u16();
    if (mode < GREY || mode > RGB || (depth != 8 && depth != 16)) {
      throw Decoding.unsupported("a PSD that is not RGB, grey or indexed at 8 or 16 bits");
    }
    require((version == 1 || version == 2) && channels >= colorChannels(), "its header is invalid");
    Decoding.checkSize(width, height);
    palette = in.bytes(in.i32());
    require(!isIndexed() || palette.length >= 3 * 256, "its palette is missing");
    readResources(in.section(in.u32()));
    layerCount = readLayerCount(in.section(readLength(in)));
  }

  private void readResources(ByteReader in) throws IOException {
    while (in.remaining() > 0) {
      in.skip(4);
      int id = in.u16();
      // The name, with its length byte, and the content are each padded to an even length.
      in.skip(in.u8() | 1);
      long length = in.u32();
      readResource(id, in.section(length));
      in.skip(Math.min(length & 1, in.remaining()));
    }
  }

  private void readResource(int id, ByteReader in) throws IOException {
    if (id == TRANSPARENT_INDEX) {
      transparentIndex = in.u16();
    } else if (id == ALPHA_IDENTIFIERS) {
      firstExtraIsSelection = in.remaining() >= 4 && in.i32() != 0;
    } else if (id == VERSION_INFO) {
      in.skip(4);
      if (in.u8() == 0) {
        throw new FramewalkException(
            "the PSD holds no merged picture; save it with Maximize Compatibility on, or export"
                + " it as PNG");
      }
    }
  }

  private int readLayerCount(ByteReader layers) throws IOException {
    return layers.remaining() == 0 || readLength(layers) == 0 ? 0 : (short) layers.u16();
  }

  private long readLength(ByteReader in) throws IOException {
    return isLarge() ? in.i64() : in.u32();
  }

  /** Whether this is a PSB, whose lengths take twice the bytes. */
  boolean isLarge() {
    return version == 2;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  int depth() {
    return depth;
  }

  int channels() {
    return channels;
  }

  int colorChannels() {
    return mode == RGB ? 3 : 1;
  }

  boolean isIndexed() {
    return mode == INDEXED;
  }

  /**
   * Whether the channel after the colours is transparency, and not a saved selection. A negative
   * layer count says so. Flat and 16-bit files have no count there, and go by the channel's id.
   */
  boolean hasTransparency() {
    return channels > colorChannels()
        && (layerCount < 0 || (layerCount == 0 && !firstExtraIsSelection));
  }

  int paletteColor(int index) {
    return Decoding.argb(
        index == transparentIndex ? 0 : 255,
        palette[index] & 0xFF,
        palette[256 + index] & 0xFF,
        palette[512 + index] & 0xFF);
  }
}
