package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.clipfile.ClipFile;
import framewalk.model.Document;
import framewalk.storage.StagedWrite;
import framewalk.testing.Clips;
import framewalk.testing.Jvm;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code -Dframewalk.kills=200} makes this the full trial. */
class KilledSaveTest {
  private static final int KILLS = Integer.getInteger("framewalk.kills", 6);

  @TempDir Path folder;

  private static Document version(int number) {
    return Clips.documentOf(Clips.clipOf(number % 2 == 0 ? 300 : 4000));
  }

  /** Saves two versions in turn, for ever. It spends nearly all of its time in the write. */
  public static void main(String[] arguments) {
    List<byte[]> versions =
        Stream.of(0, 1)
            .map(number -> ClipFile.format(version(number)).getBytes(StandardCharsets.UTF_8))
            .toList();
    for (int save = 0; ; save++) {
      StagedWrite.save(Path.of(arguments[0]), versions.get(save % 2));
      if (save == 0) {
        System.out.println("saving");
      }
    }
  }

  @Test
  void aProcessKilledWhileItSavesLeavesOneVersionWhole() throws Exception {
    Path file = folder.resolve("a.clips.json");
    Random random = new Random(7);
    for (int kill = 0; kill < KILLS; kill++) {
      Process saver = Jvm.start(List.of(), KilledSaveTest.class, file);
      try (BufferedReader output = saver.inputReader()) {
        assertThat(output.readLine()).isEqualTo("saving");
        // Reading beside it meets every moment of a save, and moves the kill to a random one.
        for (int read = random.nextInt(8); read > 0; read--) {
          assertThat(Clips.read(file)).isIn(version(0), version(1));
        }
      } finally {
        saver.destroyForcibly().waitFor();
      }
      assertThat(Clips.read(file)).isIn(version(0), version(1));
    }
  }
}
