package framewalk.image.webp;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageExtent;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The chunks of a WebP's first picture by name, and where on its canvas that picture lies. */
public final class WebpFile {
  static final String LOSSY = "VP8 ";
  static final String LOSSLESS = "VP8L";
  static final String ALPHA = "ALPH";

  private final Map<String, byte[]> chunks = new HashMap<>();
  private int frames;

  public WebpFile(byte[] bytes) throws IOException {
    ByteReader file = ByteReader.littleEndian(bytes);
    file.skip(4);
    long length = file.u32();
    // Some writers count the byte that pads the last chunk, but leave it out.
    ByteReader riff = file.section(length == file.remaining() + 1L ? length - 1 : length);
    riff.skip(4);
    readChunks(riff);
    if (has("ANMF")) {
      ByteReader frame = ByteReader.littleEndian(chunk("ANMF"));
      frame.skip(16);
      readChunks(frame);
    }
  }

  private void readChunks(ByteReader in) throws IOException {
    while (in.remaining() > 0) {
      String name = in.tag();
      byte[] content = in.bytes(in.i32());
      chunks.putIfAbsent(name, content);
      frames += name.equals("ANMF") ? 1 : 0;
      in.skip(Math.min(content.length & 1, in.remaining()));
    }
  }

  public ImageExtent extent() {
    String warning =
        "only the first of its "
            + frames
            + " frames is read; save it as a GIF or an APNG to get them all";
    return new ImageExtent(1, false, frames > 1 ? warning : null);
  }

  boolean has(String name) {
    return chunks.containsKey(name);
  }

  byte[] chunk(String name) throws IOException {
    byte[] content = chunks.get(name);
    if (content == null) {
      throw new IOException("it holds no picture");
    }
    return content;
  }

  /** The canvas as seen from the picture, which in an animation may cover only part of it. */
  Rect canvasAround(Size picture) throws IOException {
    if (!has("ANMF")) {
      return Rect.of(picture);
    }
    ByteReader frame = ByteReader.littleEndian(chunk("ANMF"));
    int x = 2 * frame.lowByteFirst(3);
    int y = 2 * frame.lowByteFirst(3);
    ByteReader header = ByteReader.littleEndian(chunk("VP8X"));
    header.skip(4);
    Rect canvas = new Rect(-x, -y, header.lowByteFirst(3) + 1, header.lowByteFirst(3) + 1);
    Decoding.require(canvas.contains(Rect.of(picture)), "a frame lies outside its canvas");
    return canvas;
  }
}
