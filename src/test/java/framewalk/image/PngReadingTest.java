package framewalk.image;

import static framewalk.image.TestPng.chunk;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.render.Pixels;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngReadingTest extends ImageTestCase {
  private static final TestPng GREY = new TestPng(0, 8, 0);
  private static final int[][][] ONE_GREY = {{{0x40}}};

  @ParameterizedTest
  @CsvSource({
    "0,1,1", "0,2,1", "0,4,1", "0,8,1", "0,16,1", "2,8,3", "2,16,3", "4,8,2", "4,16,2", "6,8,4",
    "6,16,4"
  })
  void everyTypeAndDepthIsExactPlainOrInterlaced(int type, int depth, int channels)
      throws IOException {
    Random random = new Random(1);
    for (int[] size : new int[][] {{1, 1}, {2, 9}, {9, 2}, {5, 5}, {21, 19}}) {
      int[][][] samples = new int[size[1]][size[0]][];
      Pixels expected = new Pixels(size[0], size[1]);
      for (int y = 0; y < size[1]; y++) {
        for (int x = 0; x < size[0]; x++) {
          samples[y][x] = random.ints(channels, 0, 1 << depth).toArray();
          expected.set(x, y, color(samples[y][x], depth));
        }
      }
      assertSame(read(new TestPng(type, depth, 0).write(samples)), expected);
      assertSame(read(new TestPng(type, depth, 1).write(samples)), expected);
    }
  }

  private static int color(int[] samples, int depth) {
    int[] v = new int[samples.length];
    for (int i = 0; i < v.length; i++) {
      v[i] = depth == 16 ? samples[i] / 256 : samples[i] * 255 / ((1 << depth) - 1);
    }
    int rgb = v.length < 3 ? v[0] * 0x010101 : v[0] << 16 | v[1] << 8 | v[2];
    return (v.length % 2 == 0 ? v[v.length - 1] : 255) << 24 | rgb;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 8})
  void paletteEntriesPastTheAlphaListAreOpaque(int depth) throws IOException {
    byte[] png =
        new TestPng(3, depth, 1)
            .write(
                new int[][][] {{{1}, {0}, {1}}},
                chunk("PLTE", new Bytes().u8(1, 2, 3, 4, 5, 6)),
                chunk("tRNS", new Bytes().u8(0x80)));
    assertThat(read(png).argb()).containsExactly(0xFF040506, 0x80010203, 0xFF040506);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 8, 16})
  void theKeyedGreyIsTransparentAndItsNeighbourIsNot(int depth) throws IOException {
    int white = (1 << depth) - 1;
    int[][][] samples = {{{white}, {white - 1}}};
    byte[] png = new TestPng(0, depth, 0).write(samples, chunk("tRNS", new Bytes().be16(white)));
    assertThat(read(png).argb()).containsExactly(0x00FFFFFF, color(samples[0][1], depth));
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 16})
  void theKeyedColourIsMatchedAtFullDepth(int depth) throws IOException {
    int[][][] samples = {{{200, 2, 3}, {200, 2, 4}}};
    byte[] png =
        new TestPng(2, depth, 0).write(samples, chunk("tRNS", new Bytes().be16(200, 2, 3)));
    assertThat(read(png).argb())
        .containsExactly(color(samples[0][0], depth) & 0xFFFFFF, color(samples[0][1], depth));
  }

  @Test
  void gammaAndABrokenCommentChangeNothing() throws IOException {
    Bytes staleComment = new Bytes().be32(1).text("tEXt!").be32(0);
    byte[] png = GREY.write(ONE_GREY, chunk("gAMA", new Bytes().be32(100_000)), staleComment);
    assertThat(read(png).argb()).containsExactly(0xFF404040);
  }

  @Test
  void aFlippedBitFailsTheChecksum() throws IOException {
    byte[] png = GREY.write(ONE_GREY);
    png[png.length - 18] ^= 1;
    assertRefused(png, "the PNG file is damaged (a checksum is wrong)");
  }

  @Test
  void fewerRowsThanDeclaredAreNotPadded() throws IOException {
    byte[] png = GREY.write(ONE_GREY);
    byte[] taller = GREY.start(1, 2).toArray();
    System.arraycopy(taller, 0, png, 0, taller.length);
    assertRefused(png, "some rows are missing");
  }

  @Test
  void aSizeOverTheLimitIsRefusedFromTheHeaderAlone() {
    assertRefused(GREY.start(100_000, 100_000).toArray(), "100000×100000 is over the limit");
  }
}
