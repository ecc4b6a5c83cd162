package framewalk.image.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A cursor over a file's bytes. Any step past the end says that the file is cut short. */
public final class ByteReader {
  private final ByteBuffer buffer;

  private ByteReader(ByteBuffer buffer, ByteOrder order) {
    this.buffer = buffer.order(order);
  }

  public static ByteReader bigEndian(byte[] bytes) {
    return new ByteReader(ByteBuffer.wrap(bytes), ByteOrder.BIG_ENDIAN);
  }

  public static ByteReader bigEndian(ByteBuffer bytes) {
    return new ByteReader(bytes.slice(), ByteOrder.BIG_ENDIAN);
  }

  public static ByteReader littleEndian(byte[] bytes) {
    return new ByteReader(ByteBuffer.wrap(bytes), ByteOrder.LITTLE_ENDIAN);
  }

  public int position() {
    return buffer.position();
  }

  public int remaining() {
    return buffer.remaining();
  }

  public void need(long count) throws EOFException {
    if (count < 0 || count > buffer.remaining()) {
      throw new EOFException();
    }
  }

  public void skip(long count) throws EOFException {
    need(count);
    buffer.position(buffer.position() + (int) count);
  }

  public int u8() throws EOFException {
    need(1);
    return buffer.get() & 0xFF;
  }

  public int u16() throws EOFException {
    need(2);
    return buffer.getShort() & 0xFFFF;
  }

  public short i16() throws EOFException {
    return (short) u16();
  }

  public int i32() throws EOFException {
    need(4);
    return buffer.getInt();
  }

  public long u32() throws EOFException {
    return Integer.toUnsignedLong(i32());
  }

  public long i64() throws EOFException {
    need(8);
    return buffer.getLong();
  }

  /** A little-endian number of 1 to 4 bytes, whatever this reader's order. */
  public int lowByteFirst(int length) throws EOFException {
    need(length);
    int value = 0;
    for (int i = 0; i < length; i++) {
      value |= (buffer.get() & 0xFF) << (8 * i);
    }
    return value;
  }

  /** Four letters, as chunk names are. */
  public String tag() throws EOFException {
    return new String(bytes(4), ISO_8859_1);
  }

  /** UTF-8 that follows its 16-bit length. */
  public String text() throws EOFException {
    return UTF_8.decode(slice(u16())).toString();
  }

  public byte[] bytes(int count) throws EOFException {
    need(count);
    byte[] bytes = new byte[count];
    buffer.get(bytes);
    return bytes;
  }

  /** The next bytes, not copied. */
  public ByteBuffer slice(long count) throws EOFException {
    int start = position();
    skip(count);
    return buffer.slice(start, (int) count);
  }

  public ByteBuffer rest() throws EOFException {
    return slice(remaining());
  }

  /** A reader of the next bytes alone, which this one steps over. */
  public ByteReader section(long count) throws EOFException {
    return new ByteReader(slice(count), buffer.order());
  }
}
