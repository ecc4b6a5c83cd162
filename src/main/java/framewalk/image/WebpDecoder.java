package framewalk.image;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import framewalk.render.Pixels;
import java.io.IOException;

/** Decodes a WebP with the TwelveMonkeys reader. */
final class WebpDecoder {
  private WebpDecoder() {}

  static Pixels decode(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.littleEndian(bytes);
    in.skip(4);
    in.need(in.u32());
    return ImageIoDecoder.decode(new WebPImageReaderSpi().createReaderInstance(), bytes);
  }
}
