package framewalk.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Decodes a WebP. The TwelveMonkeys reader is given one bare bitstream at a time, so that it has no
 * colour profile to apply and no animation frame to misplace.
 */
final class WebpDecoder {
  private static final int SIZE_MASK = 0x3FFF;

  /** The reader fetches this many bytes beyond those that it has decoded. */
  private static final int LOOK_AHEAD = 8;

  private WebpDecoder() {}

  static Pixels decode(byte[] bytes) throws IOException {
    WebpFile file = new WebpFile(bytes);
    Pixels picture =
        file.has(WebpFile.LOSSLESS)
            ? decodeBitstream(WebpFile.LOSSLESS, file.chunk(WebpFile.LOSSLESS))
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
    Pixels picture = decodeBitstream(WebpFile.LOSSY, bitstream);
    if (file.has(WebpFile.ALPHA)) {
      WebpAlpha.apply(file.chunk(WebpFile.ALPHA), picture);
    }
    return picture;
  }

  static Pixels decodeBitstream(String kind, byte[] bitstream) throws IOException {
    ByteBuffer riff =
        ByteBuffer.allocate(20 + bitstream.length + LOOK_AHEAD).order(ByteOrder.LITTLE_ENDIAN);
    riff.put("RIFF".getBytes(ISO_8859_1)).putInt(12 + bitstream.length);
    riff.put(("WEBP" + kind).getBytes(ISO_8859_1)).putInt(bitstream.length).put(bitstream);
    return ImageIoDecoder.decode(new WebPImageReaderSpi().createReaderInstance(), riff.array());
  }
}
