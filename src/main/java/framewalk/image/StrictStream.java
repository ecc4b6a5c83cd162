package framewalk.image;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Stops an ImageIO reader when its thread is interrupted or its input is used up. Not every reader
 * heeds {@code abort}, but each keeps coming back for bytes.
 */
final class StrictStream extends MemoryCacheImageInputStream {
  StrictStream(byte[] bytes) {
    super(new ByteArrayInputStream(bytes));
  }

  @Override
  public int read() throws IOException {
    return checked(super.read());
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return checked(super.read(into, offset, length));
  }

  private static int checked(int result) {
    Decoding.stopIfInterrupted();
    if (result < 0) {
      // Readers swallow the checked kind, and carry on with made-up bits.
      throw new UncheckedIOException(new EOFException());
    }
    return result;
  }
}
