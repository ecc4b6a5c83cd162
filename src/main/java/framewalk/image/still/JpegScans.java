package framewalk.image.still;

import framewalk.image.codec.ByteReader;
import java.io.EOFException;
import java.util.Arrays;

/** Mends a JPEG that lacks only its end mark. */
final class JpegScans {
  static final int MARKER = 0xFF;
  static final int START_OF_SCAN = 0xDA;
  private static final int END_OF_IMAGE = 0xD9;
  private static final int COEFFICIENTS = 64;

  private JpegScans() {}

  /**
   * The scans, from the first one's marker on, with an end mark after them. The reader notices a
   * scan that is cut short, but not one that is missing, so those are counted here.
   */
  static byte[] ended(byte[] scans, int components) throws EOFException {
    int finished = 0;
    ByteReader in = ByteReader.bigEndian(scans);
    for (int previous = 0; in.remaining() > 0; ) {
      int next = in.u8();
      if (previous == MARKER && next == END_OF_IMAGE) {
        return scans;
      }
      if (previous == MARKER && next == START_OF_SCAN) {
        finished += coefficientsFinishedBy(in.section(in.u16() - 2L));
      } else if (previous == MARKER && startsSegment(next)) {
        in.skip(in.u16() - 2L);
      }
      previous = next;
    }
    if (finished < components * COEFFICIENTS) {
      throw new EOFException();
    }
    byte[] ended = Arrays.copyOf(scans, scans.length + 2);
    ended[scans.length] = (byte) MARKER;
    ended[scans.length + 1] = (byte) END_OF_IMAGE;
    return ended;
  }

  static boolean hasEndMark(byte[] file) {
    return file[file.length - 2] == (byte) MARKER && file[file.length - 1] == (byte) END_OF_IMAGE;
  }

  /** Not a stuffed zero, a restart mark or filling. */
  private static boolean startsSegment(int marker) {
    return marker >= 0xC0 && marker != MARKER && (marker < 0xD0 || marker > END_OF_IMAGE);
  }

  private static int coefficientsFinishedBy(ByteReader header) throws EOFException {
    int components = header.u8();
    header.skip(2L * components);
    int first = header.u8();
    int last = header.u8();
    boolean hasLowestBit = (header.u8() & 0xF) == 0;
    return hasLowestBit ? components * (last - first + 1) : 0;
  }
}
