package framewalk.image.ase;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.CompactPixels;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.PageList;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Size;
import framewalk.render.Pixels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * An {@code .ase} or {@code .aseprite} file. Parsing unpacks no pixels; each frame is flattened
 * into a page when it is asked for. Immutable.
 *
 * <p>A file that is cut short gives an {@link EOFException}, other damage an {@link IOException}
 * with a short cause, and one that is too large a {@link FramewalkException}.
 */
public final class AseFile {
  /** Linked cels let a small file ask for any amount of drawing. */
  static final long GREATEST_EFFORT = 8L * Limits.PIXELS;

  private final Header header;
  private final List<AseFrame> frames;
  private final Chunks chunks;

  private AseFile(Header header, List<AseFrame> frames, Chunks chunks) {
    this.header = header;
    this.frames = frames;
    this.chunks = chunks;
  }

  /** Judges a file by how it starts. */
  public static boolean isAse(byte[] head) {
    // Devanagari text can hold the magic number too, but not the colour depth's high byte of 0.
    return head.length >= 6
        && head[4] == (byte) 0xe0
        && head[5] == (byte) 0xa5
        && (head.length < 14 || head[13] == 0);
  }

  /** Keeps the array, which must not change afterwards. */
  public static AseFile parse(byte[] bytes) throws IOException {
    ByteReader file = ByteReader.littleEndian(bytes);
    Header header = Header.read(file);
    Decoding.require(isAse(bytes), "its header is invalid");
    Chunks chunks = new Chunks(header);
    List<AseFrame> frames = new ArrayList<>();
    long effort = 0;
    while (frames.size() < header.frames()) {
      AseFrame frame = chunks.readFrame(file);
      frames.add(frame);
      effort += frame.effort(header.size());
      if (effort > GREATEST_EFFORT) {
        throw new FramewalkException(
            "its layers are over the limit of 2 billion pixels in all; merge some or split the"
                + " file");
      }
    }
    return new AseFile(header, frames, chunks);
  }

  /** The size of every page. */
  public Size size() {
    return header.size();
  }

  public int pageCount() {
    return frames.size();
  }

  public Pixels firstPage() throws IOException {
    return new LayerFlattening(header, chunks.layers).flatten(frames.get(0));
  }

  public List<CompactPixels> pages() throws IOException {
    LayerFlattening flattening = new LayerFlattening(header, chunks.layers);
    PageList pages = new PageList(frames.size());
    for (AseFrame frame : frames) {
      pages.add(flattening.flatten(frame));
    }
    return pages.toList();
  }

  /** How long a frame lasts; above 0. */
  public int milliseconds(int frame) {
    return frames.get(frame).milliseconds();
  }

  /** The text in the user data of a frame's cels, from the back layer to the front. */
  public List<String> celTexts(int frame) {
    return frames.get(frame).cels().stream()
        .map(cel -> cel.content().text())
        .filter(text -> !text.isEmpty())
        .toList();
  }

  public List<AseTag> tags() {
    return List.copyOf(chunks.tags);
  }

  public List<AseSlice> slices() {
    return List.copyOf(chunks.slices);
  }

  public Set<Omission> omissions() {
    return Collections.unmodifiableSet(chunks.omissions);
  }
}
