package framewalk.image.ase;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import framewalk.task.Cancellation;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads the chunks that frames are made of, and gathers what they say about the whole sprite. */
final class Chunks {
  private static final int FRAME_MAGIC = 0xf1fa;
  private static final int FRAME_HEADER = 16;
  private static final int CHUNK_HEADER = 6;

  private static final int OLD_PALETTE = 0x0004;
  private static final int SIX_BIT_PALETTE = 0x0011;
  private static final int LAYER = 0x2004;
  private static final int CEL = 0x2005;
  private static final int CEL_EXTRA = 0x2006;
  private static final int TAGS = 0x2018;
  private static final int PALETTE = 0x2019;
  private static final int USER_DATA = 0x2020;
  private static final int OLD_SLICES = 0x2021;
  private static final int SLICE = 0x2022;
  private static final int TILESET = 0x2023;

  private static final int HAS_TEXT = 1;
  private static final int HAS_PROPERTIES = 4;

  final List<AseTag> tags = new ArrayList<>();
  final List<AseSlice> slices = new ArrayList<>();
  final Set<Omission> omissions = EnumSet.noneOf(Omission.class);
  final LayerList layers;

  private final Header header;
  private final CelTable cels;
  private AsePalette palette = AsePalette.BLACK;
  private boolean hasNewPalette;

  /** User data belongs to whatever came before it. */
  private boolean afterCel;

  Chunks(Header header) {
    this.header = header;
    layers = new LayerList(header, omissions);
    cels = new CelTable(header, layers, omissions);
    if (!header.squarePixels()) {
      omissions.add(Omission.PIXEL_RATIO);
    }
  }

  AseFrame readFrame(ByteReader file) throws IOException {
    long length = file.u32();
    require(file.u16() == FRAME_MAGIC && length >= FRAME_HEADER, "a frame's header is invalid");
    int shortCount = file.u16();
    int milliseconds = file.u16();
    file.skip(2);
    long count = file.u32();
    ByteReader frame = file.section(length - FRAME_HEADER);
    cels.startFrame();
    try {
      for (long left = count == 0 ? shortCount : count; left > 0; left--) {
        Cancellation.stopIfInterrupted();
        long size = frame.u32();
        read(frame.u16(), frame.section(size - CHUNK_HEADER));
      }
    } catch (EOFException e) {
      // The whole frame is there, so the file was not cut short.
      throw new IOException("a chunk's length is wrong", e);
    }
    return new AseFrame(milliseconds > 0 ? milliseconds : header.speed(), palette, cels.cels());
  }

  private void read(int type, ByteReader in) throws IOException {
    switch (type) {
      case OLD_PALETTE, SIX_BIT_PALETTE, PALETTE -> readPalette(type, in);
      case LAYER -> layers.read(in);
      case CEL -> cels.readCel(in);
      case TILESET -> cels.readTileset(in);
      case TAGS -> tags.addAll(AseTag.readAll(in));
      case SLICE -> slices.add(AseSlice.read(in));
      case OLD_SLICES -> readSlices(in);
      case USER_DATA -> readUserData(in);
      default -> {
        // Colour profiles, masks and the like change no stored pixel.
      }
    }
    afterCel = type == CEL || (afterCel && type == CEL_EXTRA);
  }

  private void readPalette(int type, ByteReader in) throws IOException {
    if (!header.isIndexed()) {
      return;
    }
    if (type == PALETTE) {
      palette = palette.changedBy(in);
      hasNewPalette = true;
    } else if (!hasNewPalette) {
      palette = palette.changedByRuns(in, type == SIX_BIT_PALETTE ? 6 : 8);
    }
  }

  private void readSlices(ByteReader in) throws IOException {
    long count = in.u32();
    in.skip(8);
    for (long i = 0; i < count; i++) {
      slices.add(AseSlice.read(in));
    }
  }

  private void readUserData(ByteReader in) throws IOException {
    int flags = in.i32();
    String text = (flags & HAS_TEXT) == 0 ? "" : in.text();
    if (afterCel) {
      cels.annotateLastCel(text);
    }
    if ((flags & HAS_PROPERTIES) != 0 || (!afterCel && !text.isEmpty())) {
      omissions.add(Omission.USER_DATA);
    }
  }
}
