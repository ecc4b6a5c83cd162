package framewalk.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
  @TempDir Path folder;

  private Preferences loaded(byte[] content) throws IOException {
    return Preferences.load(Files.write(folder.resolve("preferences"), content));
  }

  @Test
  void valuesComeBackAfterARestart() {
    Path file = folder.resolve("new/preferences");
    Preferences first = Preferences.load(file);
    first.put("zoom", 2.5);
    first.put("name", "歩く = a\\b\n");
    first.save();
    Preferences second = Preferences.load(file);
    assertThat(second.number("zoom", 1, 1, 8)).isEqualTo(2.5);
    assertThat(second.get("name", text -> text)).contains("歩く = a\\b\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "zoom=big", "zoom=NaN", "zoom=99", "zoom=\\u12", "\0\0\0", "zoom=2\u00ff"})
  void aDamagedFileOrValueReadsAsTheDefault(String content) throws IOException {
    assertThat(loaded(content.getBytes(StandardCharsets.ISO_8859_1)).number("zoom", 3, 1, 8))
        .isEqualTo(3);
  }

  @Test
  void recentFilesAreTheLastTenNewestFirstAndEachOnce() {
    Preferences preferences = Preferences.load(folder.resolve("preferences"));
    IntStream.range(0, 12).forEach(i -> preferences.addRecentFile(folder.resolve("f" + i)));
    preferences.addRecentFile(folder.resolve("x/../f5"));
    assertThat(preferences.recentFiles())
        .map(file -> file.getFileName().toString())
        .containsExactly("f5", "f11", "f10", "f9", "f8", "f7", "f6", "f4", "f3", "f2");
  }

  @Test
  void damagedRecentFilesAreLeftOut() throws IOException {
    Preferences preferences =
        loaded("recent.0=\nrecent.1=\\u0000".getBytes(StandardCharsets.UTF_8));
    Path file = folder.resolve("a");
    preferences.put("recent.2", file);
    assertThat(preferences.recentFiles()).containsExactly(file);
    preferences.addRecentFile(file);
    assertThat(preferences.recentFiles()).containsExactly(file);
  }

  @Test
  void preferencesThatCannotBeSavedStillHoldForThisRun() {
    Preferences preferences = Preferences.load(folder);
    preferences.put("zoom", 2);
    preferences.save();
    assertThat(preferences.number("zoom", 1, 1, 8)).isEqualTo(2);
  }
}
