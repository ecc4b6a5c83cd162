package framewalk.image.png;

import static framewalk.image.codec.Decoding.OPAQUE;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import java.io.IOException;
import java.util.Arrays;

/** Turns a PNG's rows of samples into colours. */
final class PngColors {
  private static final long NO_KEY = -1;

  private final PngHeader header;

  /** The colour of each sample value, where a pixel is one sample of up to 8 bits. */
  private final int[] table = new int[256];

  /** The samples, side by side at their full depth, of the one colour that is transparent. */
  private final long key;

  PngColors(PngFile file) throws IOException {
    header = file.header();
    key = key(header, file.transparency());
    if (header.colorType() == PngHeader.INDEXED) {
      fillFromPalette(file.palette(), file.transparency());
    } else if (usesTable()) {
      for (int level = 0; level < 1 << header.depth(); level++) {
        int alpha = level == key ? 0 : 255;
        table[level] = Decoding.grey(alpha, Decoding.toEightBits(level, header.depth()));
      }
    }
  }

  private static long key(PngHeader header, byte[] transparency) throws IOException {
    boolean keyed = header.colorType() == PngHeader.GREY || header.colorType() == PngHeader.RGB;
    if (!keyed || transparency.length != 2 * header.channels()) {
      return NO_KEY;
    }
    ByteReader in = ByteReader.bigEndian(transparency);
    long key = 0;
    while (in.remaining() > 0) {
      key = key << header.depth() | (in.u16() & ((1 << header.depth()) - 1));
    }
    return key;
  }

  private void fillFromPalette(byte[] palette, byte[] alphas) throws IOException {
    Decoding.require(palette.length >= 3, "its palette is missing");
    // Browsers show an index past the palette's end as black.
    Arrays.fill(table, OPAQUE);
    ByteReader in = ByteReader.bigEndian(palette);
    for (int i = 0; i < table.length && in.remaining() >= 3; i++) {
      int alpha = i < alphas.length ? alphas[i] & 0xFF : 255;
      table[i] = Decoding.argb(alpha, in.u8(), in.u8(), in.u8());
    }
  }

  private boolean usesTable() {
    return header.channels() == 1 && header.depth() <= 8;
  }

  /** Fills the array with the colours of the row. */
  void convert(byte[] row, int[] colors) {
    if (usesTable()) {
      lookUp(row, colors);

    } else if (header.colorType() == PngHeader.RGB && header.depth() == 8) {
      convertRgb(row, colors);
    } else {
      convertAny(row, colors);
    }
  }

  private void lookUp(byte[] row, int[] colors) {
    for (int x = 0; x < colors.length; x++) {
      colors[x] = table[Decoding.packedSample(row, x, header.depth())];
    }
  }

  private void convertRgb(byte[] row, int[] colors) {
    for (int x = 0, at = 0; x < colors.length; x++, at += 3) {
      int rgb = Decoding.argb(0, row[at] & 0xFF, row[at + 1] & 0xFF, row[at + 2] & 0xFF);
      colors[x] = rgb == key ? rgb : OPAQUE | rgb;
    }
  }

  private void convertAny(byte[] row, int[] colors) {
    int sample = header.depth() / 8;
    int pixel = sample * header.channels();
    int nextColor = header.channels() >= 3 ? sample : 0;
    boolean hasAlpha = header.channels() % 2 == 0;
    for (int x = 0, at = 0; x < colors.length; x++, at += pixel) {
      int alpha = hasAlpha ? row[at + pixel - sample] & 0xFF : keyedAlpha(row, at, pixel);
      colors[x] =
          Decoding.argb(
              alpha, row[at] & 0xFF, row[at + nextColor] & 0xFF, row[at + 2 * nextColor] & 0xFF);
    }
  }

  private int keyedAlpha(byte[] row, int at, int length) {
    long samples = 0;
    for (int i = 0; i < length; i++) {
      samples = samples << 8 | (row[at + i] & 0xFF);
    }
    return samples == key ? 0 : 255;
  }
}
