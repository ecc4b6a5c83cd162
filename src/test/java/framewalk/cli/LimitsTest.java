package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.Main;
import framewalk.image.png.PngEncoder;
import framewalk.testing.Art;
import framewalk.testing.Jvm;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** What is past a limit is refused before the memory is taken: here, by a process with little. */
class LimitsTest extends CommandFixture {
  private String refusal(String line) throws IOException, InterruptedException {
    Object[] arguments =
        Stream.of(line.split(" "))
            .map(word -> word.startsWith("./") ? folder.resolve(word) : word)
            .toArray();
    Process process =
        Jvm.start(List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError"), Main.class, arguments);
    List<String> said = process.inputReader(StandardCharsets.UTF_8).lines().toList();
    assertThat(said).singleElement().asString().startsWith("framewalk: ");
    assertThat(process.waitFor()).isOne();
    return said.get(0);
  }

  @Test
  void aTinyPngThatDeclaresTenBillionPixels() throws Exception {
    ByteBuffer png =
        ByteBuffer.wrap(PngEncoder.encode(Art.numbered(2, 2)))
            .putInt(16, 100_000)
            .putInt(20, 100_000);
    CRC32 checksum = new CRC32();
    checksum.update(png.array(), 12, 17);
    Files.write(folder.resolve("huge.png"), png.putInt(29, (int) checksum.getValue()).array());

    assertThat(refusal("info ./huge.png")).contains("huge.png", "100000×100000", "limit");
  }

  @Test
  void jsonNestedAHundredThousandDeep() throws Exception {
    Files.writeString(folder.resolve("deep.json"), "{\"a\":" + "[".repeat(100_000));

    assertThat(refusal("info ./deep.json")).contains("deep.json", "nested");
  }

  @Test
  void aJsonNumberOfTwoThousandDigits() throws IOException {
    Files.writeString(folder.resolve("long.json"), "{\"a\":" + "1".repeat(2000) + "}");
    assertThat(run("info ./long.json").complaint(1)).contains("limit of 1,000 digits");
  }

  @Test
  void aCountOfTwoBillion() throws Exception {
    sheet(Art.numbered(8, 8));

    assertThat(refusal("info ./sheet.png --frame 1x1 --count 2000000000"))
        .contains("sheet.png", "room for 1 to 64 frames");
  }

  @Test
  void aScaleOfAHundredThousand() throws Exception {
    sheet(Art.numbered(8, 8));

    assertThat(refusal("export ./sheet.png --frame 8x8 --format gif -o ./out --scale 100000"))
        .contains("scale", "limit");
  }

  @Test
  void aTextFileOverTheSizeLimit() throws Exception {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve("big.json").toFile(), "rw")) {
      file.write('{');
      file.setLength(300 << 20);
    }

    assertThat(refusal("info ./big.json")).contains("big.json", "limit");
  }
}
