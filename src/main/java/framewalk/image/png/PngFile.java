package framewalk.image.png;

import static framewalk.image.codec.Decoding.require;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.CompactPixels;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageExtent;
import framewalk.image.codec.StoredAnimation;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/** The chunks of a PNG that decide its pixels, with their checksums verified. */
public final class PngFile {
  static final long SIGNATURE = 0x89504E470D0A1A0AL;

  private static final Set<String> USED =
      Set.of("IHDR", "PLTE", "tRNS", "IDAT", "acTL", "fcTL", "fdAT");

  private final PngHeader header;
  private final PngFrame still;
  private final List<PngFrame> frames = new ArrayList<>();
  private byte[] palette = {};
  private byte[] transparency = {};
  private long promisedFrames;
  private long plays = 1;
  private int nextNumber;
  private boolean hasEnd;
  private boolean endsInsidePixels;

  private PngFile(PngHeader header) {
    this.header = header;
    still = PngFrame.still(this);
  }

  public static PngFile parse(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.bigEndian(bytes);
    require(in.i64() == SIGNATURE, "it was copied as text");
    Chunk first = Chunk.read(in);
    if (!first.whole()) {
      throw new EOFException();
    }
    if (first.name().equals("CgBI")) {
      throw Decoding.unsupported("a PNG that Xcode has optimised for iOS");
    }
    require(first.name().equals("IHDR"), "its header is missing");
    PngFile file = new PngFile(PngHeader.parse(first.bytes()));
    file.readChunks(in);
    file.requirePresent(!file.still.data().isEmpty(), "it holds no pixels");
    file.checkFrames();
    return file;
  }

  /** Browsers show a file that stops after its last pixel, so whatever follows may be missing. */
  private void readChunks(ByteReader in) throws IOException {
    while (!hasEnd && in.remaining() >= Chunk.HEAD_LENGTH) {
      Chunk chunk = Chunk.read(in);
      if (chunk.whole() || chunk.holdsPixels()) {
        endsInsidePixels = !chunk.whole();
        add(chunk);
      }
    }
  }

  /** What a file lacks is damage if it has its end mark, and otherwise has been cut off. */
  void requirePresent(boolean present, String damage) throws IOException {
    if (!present && !hasEnd) {
      throw new EOFException();
    }
    require(present, damage);
  }

  private void add(Chunk chunk) throws IOException {
    switch (chunk.name()) {
      case "IDAT" -> addPixels(chunk.content());
      case "IEND" -> hasEnd = true;
      case "PLTE" -> palette = chunk.bytes();
      case "tRNS" -> transparency = chunk.bytes();
      case "acTL" -> beginAnimation(ByteReader.bigEndian(chunk.bytes()));
      case "fcTL", "fdAT" -> addToAnimation(chunk);
      // A name that begins in lower case marks a chunk that a reader may skip.
      default -> require(Character.isLowerCase(chunk.name().charAt(0)), "a chunk is unknown");
    }
  }

  /** The default image is also the first frame if a frame has been begun before it. */
  private void addPixels(ByteBuffer content) throws IOException {
    if (!frames.isEmpty()) {
      require(frames.get(0).area().equals(still.area()), "a frame does not fit the picture");
      frames.get(0).data().add(content);
    }
    still.data().add(content);
  }

  /** One that is announced only after the pixels is no animation to a browser. */
  private void beginAnimation(ByteReader in) throws IOException {
    if (still.data().isEmpty()) {
      promisedFrames = in.u32();
      plays = in.u32();
    }
  }

  private void addToAnimation(Chunk chunk) throws IOException {
    if (promisedFrames == 0) {
      return;
    }
    ByteReader in = ByteReader.bigEndian(chunk.content());
    require(in.i32() == nextNumber++, "its frames are out of order");
    if (chunk.name().equals("fcTL")) {
      frames.add(PngFrame.parse(in, this));
    } else {
      require(!frames.isEmpty(), "its frames are out of order");
      frames.get(frames.size() - 1).data().add(in.slice(in.remaining()));
    }
  }

  private void checkFrames() throws IOException {
    boolean isStill = frames.isEmpty() && hasEnd;
    requirePresent(isStill || frames.size() >= promisedFrames, "some frames are missing");
    for (PngFrame frame : frames) {
      requirePresent(!frame.data().isEmpty(), "some frames are missing");
    }
    if (!hasEnd && !frames.isEmpty()) {
      frames.get(frames.size() - 1).decode();
    }
  }

  public ImageExtent extent() {
    return new ImageExtent(Math.max(1, frames.size()), endsInsidePixels, null);
  }

  public StoredAnimation animation() {
    return new StoredAnimation(
        header.size(), frames.isEmpty() ? List.of(still) : List.copyOf(frames), plays);
  }

  /** A still needs no canvas, which would double the memory that a large sheet takes. */
  public Pixels firstPage() throws IOException {
    return frames.isEmpty() ? still.decode() : animation().firstPage();
  }

  public List<CompactPixels> pages() throws IOException {
    return frames.isEmpty() ? List.of(CompactPixels.of(still.decode())) : animation().pages();
  }

  PngHeader header() {
    return header;
  }

  byte[] palette() {
    return palette;
  }

  byte[] transparency() {
    return transparency;
  }

  static int checksum(String name, ByteBuffer content) {
    CRC32 crc = new CRC32();
    crc.update(name.getBytes(ISO_8859_1));
    crc.update(content.duplicate());
    return (int) crc.getValue();
  }

  /** One that is not whole is the end of a file, and has no checksum. */
  private record Chunk(String name, ByteBuffer content, boolean whole) {
    static final int HEAD_LENGTH = 8;

    boolean holdsPixels() {
      return name.equals("IDAT") || name.equals("fdAT");
    }

    static Chunk read(ByteReader in) throws IOException {
      Cancellation.stopIfInterrupted();
      long length = in.u32();
      String name = in.tag();
      ByteBuffer content = in.slice(Math.min(length, in.remaining()));
      if (in.remaining() < Integer.BYTES) {
        in.skip(in.remaining());
        return new Chunk(name, content, false);
      }
      int checksum = in.i32();
      // Some tools edit a comment or a profile and leave its checksum stale, which harms no pixel.
      require(!USED.contains(name) || checksum == checksum(name, content), "a checksum is wrong");
      return new Chunk(name, content, true);
    }

    byte[] bytes() {
      byte[] bytes = new byte[content.remaining()];
      content.get(0, bytes);
      return bytes;
    }
  }
}
