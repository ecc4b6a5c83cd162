package framewalk.image;

import static framewalk.image.Decoding.require;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/** The chunks of a PNG that decide its pixels, with their checksums verified. */
final class PngFile {
  static final long SIGNATURE = 0x89504E470D0A1A0AL;

  private static final Set<String> USED = Set.of("IHDR", "PLTE", "tRNS", "acTL", "IDAT");

  private final PngHeader header;
  private final List<ByteBuffer> data = new ArrayList<>();
  private byte[] palette = {};
  private byte[] transparency = {};
  private int frameCount = 1;

  private PngFile(PngHeader header) {
    this.header = header;
  }

  static PngFile parse(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.bigEndian(bytes);
    require(in.i64() == SIGNATURE, "it was copied as text");
    Chunk first = Chunk.read(in);
    if (first.name().equals("CgBI")) {
      throw Decoding.unsupported("a PNG that Xcode has optimised for iOS");
    }
    require(first.name().equals("IHDR"), "its header is missing");
    PngFile file = new PngFile(PngHeader.parse(first.bytes()));
    for (Chunk chunk = Chunk.read(in); !chunk.name().equals("IEND"); chunk = Chunk.read(in)) {
      file.add(chunk);
    }
    require(!file.data.isEmpty(), "it holds no pixels");
    return file;
  }

  private void add(Chunk chunk) throws IOException {
    switch (chunk.name()) {
      case "IDAT" -> data.add(chunk.content());
      case "PLTE" -> palette = chunk.bytes();
      case "tRNS" -> transparency = chunk.bytes();
      case "acTL" -> frameCount = Math.max(1, ByteReader.bigEndian(chunk.bytes()).i32());
      // A name that begins in lower case marks a chunk that a reader may skip.
      default -> require(Character.isLowerCase(chunk.name().charAt(0)), "a chunk is unknown");
    }
  }

  PngHeader header() {
    return header;
  }

  /** The pieces of the one compressed stream that holds the rows. */
  List<ByteBuffer> data() {
    return data;
  }

  byte[] palette() {
    return palette;
  }

  byte[] transparency() {
    return transparency;
  }

  int frameCount() {
    return frameCount;
  }

  static int checksum(String name, ByteBuffer content) {
    CRC32 crc = new CRC32();
    crc.update(name.getBytes(ISO_8859_1));
    crc.update(content.duplicate());
    return (int) crc.getValue();
  }

  private record Chunk(String name, ByteBuffer content) {
    static Chunk read(ByteReader in) throws IOException {
      Cancellation.stopIfInterrupted();
      long length = in.u32();
      String name = in.tag();
      ByteBuffer content = in.slice(length);
      int checksum = in.i32();
      // Some tools edit a comment or a profile and leave its checksum stale, which harms no pixel.
      require(!USED.contains(name) || checksum == checksum(name, content), "a checksum is wrong");
      return new Chunk(name, content);
    }

    byte[] bytes() {
      byte[] bytes = new byte[content.remaining()];
      content.get(0, bytes);
      return bytes;
    }
  }
}
