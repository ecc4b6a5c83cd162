package framewalk.image.png;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.StoredAnimation;
import framewalk.image.codec.StoredFrame;
import framewalk.model.Rect;
import framewalk.render.Flattening;
import framewalk.render.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One frame of an animated PNG, or the whole of a still one. */
final class PngFrame implements StoredFrame {
  private static final int REPLACE = 0;
  private static final int BLEND = 1;

  private final PngFile file;
  private final Rect area;
  private final double delayMs;
  private final Disposal disposal;
  private final int operation;
  private final List<ByteBuffer> data = new ArrayList<>();

  private PngFrame(PngFile file, Rect area, double delayMs, Disposal disposal, int operation) {
    this.file = file;
    this.area = area;
    this.delayMs = delayMs;
    this.disposal = disposal;
    this.operation = operation;
  }

  static PngFrame still(PngFile file) {
    return new PngFrame(file, Rect.of(file.header().size()), 0, Disposal.KEEP, REPLACE);
  }

  /** From an {@code fcTL} chunk, after its sequence number. */
  static PngFrame parse(ByteReader in, PngFile file) throws IOException {
    Decoding.require(in.remaining() == 22, "a frame's settings are invalid");
    long width = in.u32();
    long height = in.u32();
    long x = in.u32();
    long y = in.u32();
    Decoding.require(
        width > 0
            && height > 0
            && x + width <= file.header().width()
            && y + height <= file.header().height(),
        "a frame does not fit the picture");
    int numerator = in.u16();
    int denominator = in.u16();
    int disposal = in.u8();
    int operation = in.u8();
    Decoding.require(disposal <= 2 && operation <= BLEND, "a frame's settings are invalid");
    return new PngFrame(
        file,
        new Rect((int) x, (int) y, (int) width, (int) height),
        1000.0 * numerator / (denominator == 0 ? 100 : denominator),
        List.of(Disposal.KEEP, Disposal.CLEAR, Disposal.RESTORE).get(disposal),
        operation);
  }

  /** The pieces of the one compressed stream that holds its rows. The parser adds to them. */
  List<ByteBuffer> data() {
    return data;
  }

  @Override
  public Rect area() {
    return area;
  }

  @Override
  public Disposal disposal() {
    return disposal;
  }

  @Override
  public double delayMs() {
    return delayMs;
  }

  Pixels decode() throws IOException {
    return PngDecoder.decode(file, area.size(), data);
  }

  @Override
  public void drawOn(Pixels canvas) throws IOException {
    Pixels own = decode();
    StoredAnimation.paste(
        operation == BLEND ? Flattening.flatten(canvas.crop(area), List.of(own), null) : own,
        area,
        canvas);
  }
}
