package framewalk.image.webp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageIoDecoder;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Decodes a WebP. Lossy colours are left to the TwelveMonkeys reader, which is given the bare
 * bitstream so that it has no colour profile to apply and no animation frame to misplace.
 */
public final class WebpDecoder {
  private static final int SIZE_MASK = 0x3FFF;

  /** The reader may fetch this many bytes beyond those that it has decoded. */
  private static final int LOOK_AHEAD = 8;

  private WebpDecoder() {}

  public static Pixels decode(byte[] bytes) throws IOException {
    WebpFile file = new WebpFile(bytes);
    Pixels picture =
        file.has(WebpFile.LOSSLESS)
            ? WebpLossless.decode(file.chunk(WebpFile.LOSSLESS))
            : decodeLossy(file);
    Rect canvas = file.canvasAround(picture.size());
    return canvas.equals(picture.bounds()) ? picture : picture.crop(canvas);
  }

  private static Pixels decodeLossy(WebpFile file) throws IOException {
    byte[] bitstream = file.chunk(WebpFile.LOSSY);
    ByteReader in = ByteReader.littleEndian(bitstream);
    in.skip(6);
    // A 16×16 block takes over a bit to store and kilobytes to decode, so a false size is costly.
    int blocks = (in.u16() & SIZE_MASK) * (in.u16() & SIZE_MASK) / (16 * 16);
    Decoding.require(blocks / 8 <= bitstream.length, "its size is impossible");
    Pixels picture =
        ImageIoDecoder.decode(new WebPImageReaderSpi().createReaderInstance(), bareFile(bitstream));
    if (file.has(WebpFile.ALPHA)) {
      WebpAlpha.apply(file.chunk(WebpFile.ALPHA), picture);
    }
    return picture;
  }

  private static byte[] bareFile(byte[] bitstream) {
    ByteBuffer riff =
        ByteBuffer.allocate(20 + bitstream.length + LOOK_AHEAD).order(ByteOrder.LITTLE_ENDIAN);
    riff.put("RIFF".getBytes(ISO_8859_1)).putInt(12 + bitstream.length);
    riff.put(("WEBP" + WebpFile.LOSSY).getBytes(ISO_8859_1))
        .putInt(bitstream.length)
        .put(bitstream);
    return riff.array();
  }
}
