package framewalk.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** A plain PNG writer for every colour type and depth, which shares no code with the reader. */
record TestPng(int colorType, int depth, int interlace) {
  private static final String[] PASS_OF_PIXEL = {
    "16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"
  };

  /** Writes samples given by row, column and channel, with the extra chunks before them. */
  byte[] write(int[][][] samples, Bytes... extraChunks) throws IOException {
    Bytes file = start(samples[0].length, samples.length);
    Stream.of(extraChunks).forEach(file::add);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      for (char pass = '1'; pass <= '7'; pass++) {
        out.write(rows(samples, pass));
      }
    }
    // Tiny chunks, so that rows straddle them.
    byte[] data = packed.toByteArray();
    for (int at = 0; at < data.length; at += 50) {
      file.add(
          chunk(
              "IDAT",
              new Bytes().add(Arrays.copyOfRange(data, at, Math.min(at + 50, data.length)))));
    }
    return file.add(chunk("IEND", new Bytes())).toArray();
  }

  Bytes start(int width, int height) {
    Bytes header = new Bytes().be32(width, height).u8(depth, colorType, 0, 0, interlace);
    return new Bytes().u8(0x89).text("PNG\r\n\032\n").add(chunk("IHDR", header));
  }

  static Bytes chunk(String name, Bytes content) {
    byte[] named = new Bytes().text(name).add(content).toArray();
    CRC32 crc = new CRC32();
    crc.update(named);
    return new Bytes().be32(content.length()).add(named).be32((int) crc.getValue());
  }

  private byte[] rows(int[][][] samples, char pass) {
    Bytes rows = new Bytes();
    int stride = Math.max(1, samples[0][0].length * depth / 8);
    int[] above = {};
    int count = 0;
    for (int y = 0; y < samples.length; y++) {
      int[] row = pack(samples[y], y, pass);
      if (row.length > 0) {
        int filter = (pass + count++) % 5;
        rows.u8(filter);
        for (int i = 0; i < row.length; i++) {
          rows.u8(row[i] - guess(filter, at(row, i - stride), at(above, i), at(above, i - stride)));
        }
        above = row;
      }
    }
    return rows.toArray();
  }

  private int[] pack(int[][] pixels, int y, char pass) {
    StringBuilder bits = new StringBuilder();
    for (int x = 0; x < pixels.length; x++) {
      if (pass == (interlace == 0 ? '1' : PASS_OF_PIXEL[y % 8].charAt(x % 8))) {
        for (int sample : pixels[x]) {
          bits.append(Integer.toBinaryString(1 << depth | sample).substring(1));
        }
      }
    }
    bits.append("0".repeat(-bits.length() & 7));
    return IntStream.range(0, bits.length() / 8)
        .map(i -> Integer.parseInt(bits, 8 * i, 8 * i + 8, 2))
        .toArray();
  }

  private static int at(int[] row, int i) {
    return i >= 0 && i < row.length ? row[i] : 0;
  }

  private static int guess(int filter, int left, int up, int corner) {
    return switch (filter) {
      case 0 -> 0;
      case 1 -> left;
      case 2 -> up;
      case 3 -> (left + up) / 2;
      default ->
          Stream.of(left, up, corner)
              .min(Comparator.comparingInt(value -> Math.abs(left + up - corner - value)))
              .orElseThrow();
    };
  }
}
