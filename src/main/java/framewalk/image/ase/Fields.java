package framewalk.image.ase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The fields of a file or a chunk, in turn. Stepping past the end is an {@link EOFException}. */
final class Fields {
  private final ByteBuffer bytes;

  Fields(ByteBuffer bytes) {
    this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
  }

  static void require(boolean condition, String damage) throws IOException {
    if (!condition) {
      throw new IOException(damage);
    }
  }

  private ByteBuffer holding(long count) throws EOFException {
    if (count < 0 || count > bytes.remaining()) {
      throw new EOFException();
    }
    return bytes;
  }

  int u8() throws EOFException {
    return Byte.toUnsignedInt(holding(1).get());
  }

  short i16() throws EOFException {
    return holding(2).getShort();
  }

  int u16() throws EOFException {
    return Short.toUnsignedInt(i16());
  }

  int i32() throws EOFException {
    return holding(4).getInt();
  }

  long u32() throws EOFException {
    return Integer.toUnsignedLong(i32());
  }

  String text() throws EOFException {
    return UTF_8.decode(next(u16())).toString();
  }

  void skip(long count) throws EOFException {
    holding(count).position(bytes.position() + (int) count);
  }

  /** The next bytes, not copied. */
  ByteBuffer next(long count) throws EOFException {
    int start = bytes.position();
    skip(count);
    return bytes.slice(start, (int) count);
  }

  ByteBuffer rest() throws EOFException {
    return next(bytes.remaining());
  }
}
