package framewalk.image.codec;

import framewalk.task.Cancellation;
import java.io.EOFException;
import java.io.UncheckedIOException;
import javax.imageio.stream.ImageInputStreamImpl;

/**
 * Stops an ImageIO reader when its thread is interrupted or its input is used up. Not every reader
 * heeds {@code abort}, but each keeps coming back for bytes.
 */
final class StrictStream extends ImageInputStreamImpl {
  private final byte[] bytes;

  StrictStream(byte[] bytes) {
    this.bytes = bytes;
  }

  @Override
  public long length() {
    return bytes.length;
  }

  @Override
  public int read() {
    return bytes[advance(1)] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    if (length == 0) {
      return 0;
    }
    int count = (int) Math.min(length, bytes.length - streamPos);
    System.arraycopy(bytes, advance(count), into, offset, count);
    return count;
  }

  /** Returns the position before the step. */
  private int advance(int count) {
    Cancellation.stopIfInterrupted();
    if (streamPos >= bytes.length) {
      // Readers swallow the checked kind, and carry on with made-up bits.
      throw new UncheckedIOException(new EOFException());
    }
    bitOffset = 0;
    streamPos += count;
    return (int) streamPos - count;
  }
}
