package framewalk.image.codec;

import java.io.IOException;

/** Reads compressed pixels a few bits at a time, from the low end of each byte. */
public final class BitReader {
  private final byte[] bytes;
  private int next;
  private long window;
  private int bitsInWindow;

  public BitReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /** A number of 0 to 31 bits. */
  public int read(int bits) throws IOException {
    while (bitsInWindow < bits) {
      Decoding.require(next < bytes.length, "some rows are missing");
      window |= (bytes[next++] & 0xFFL) << bitsInWindow;
      bitsInWindow += 8;
    }
    int value = (int) (window & ((1L << bits) - 1));
    window >>= bits;
    bitsInWindow -= bits;
    return value;
  }

  public boolean readFlag() throws IOException {
    return read(1) == 1;
  }
}
