package framewalk.image;

import static framewalk.image.Decoding.require;

import java.io.IOException;

/**
 * A GIF frame's compressed palette indices.
 *
 * <p>Each new LZW code stands for the previous run and the index after it. Those lie side by side
 * in the output already, so the dictionary holds only where a run starts and how long it is.
 */
final class GifLzw {
  private static final int MAX_BITS = 12;
  private static final int MAX_CODES = 1 << MAX_BITS;

  private final int indexBits;
  private final byte[] data;

  GifLzw(int indexBits, byte[] data) throws IOException {
    require(indexBits >= 1 && indexBits <= 8, "a frame's code size is invalid");
    this.indexBits = indexBits;
    this.data = data;
  }

  byte[] unpack(int count) throws IOException {
    byte[] out = new byte[count];
    int[] starts = new int[MAX_CODES];
    int[] lengths = new int[MAX_CODES];
    int clear = 1 << indexBits;
    int end = clear + 1;
    int newest = end;
    BitReader in = new BitReader(data);
    for (int filled = 0; filled < count; ) {
      int bits = Math.min(MAX_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(newest));
      int code = in.read(bits);
      require(code != end && code <= newest, Decoding.UNPACKABLE);
      if (code == clear) {
        Decoding.stopIfInterrupted();
        newest = end;
        continue;
      }
      int length = 1;
      if (code < clear) {
        out[filled] = (byte) code;
      } else {
        length = Math.min(lengths[code], count - filled);
        repeat(out, starts[code], filled, length);
      }
      if (newest < MAX_CODES - 1) {
        newest++;
        starts[newest] = filled;
        lengths[newest] = length + 1;
      }
      filled += length;
    }
    return out;
  }

  /** Forwards and one at a time, because a run's last index may be the first one written here. */
  private static void repeat(byte[] out, int from, int to, int length) {
    for (int i = 0; i < length; i++) {
      out[to + i] = out[from + i];
    }
  }
}
