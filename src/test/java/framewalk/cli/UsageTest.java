package framewalk.cli;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.Art;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends CommandFixture {
  @BeforeEach
  void drawASheet() {
    sheet(Art.numbered(32, 16));
  }

  @Test
  void withNoSubcommandTheWindowOpensOnTheFiles() {
    run("").succeeded();
    run("./a.png ./b.png").succeeded();
    assertThat(windows)
        .containsExactly(List.of(), List.of(folder.resolve("a.png"), folder.resolve("b.png")));
  }

  @Test
  void newWindowAsksForAWindowOfItsOwn() {
    List<List<Path>> newWindows = new ArrayList<>();

    Commands.execute(Console.standard(), windows::add, newWindows::add, "a.png");
    Commands.execute(Console.standard(), windows::add, newWindows::add, "b.png", "--new-window");
    Commands.execute(Console.standard(), windows::add, newWindows::add, "--new-window");

    assertThat(windows).containsExactly(List.of(Path.of("a.png")));
    assertThat(newWindows).containsExactly(List.of(Path.of("b.png")), List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "--help, export",
    "--help, --new-window",
    "import --help, --force",
    "info --help, --json",
    "export --help, --scale",
    "--version, Framewalk"
  })
  void helpGoesToStandardOutput(String line, String word) {
    assertThat(run(line).succeeded().out()).anyMatch(text -> text.contains(word));
    assertThat(windows).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--nonsense",
        "info ./sheet.png --js",
        "info ./sheet.png --fps",
        "info ./sheet.png --fps 1 --fps 2",
        "info ./sheet.png ./sheet.png",
        "info",
        "import ./sheet.png",
        "export ./sheet.png --format frames",
        "export ./sheet.png --format bmp -o ./out",
        "export ./sheet.png --format frames -o ./out --scale 0"
      })
  void wrongUsageIsStatusTwoAndPointsToTheHelp(String line) {
    assertThat(run(line).complaint(2)).endsWith("--help`");
    assertThat(folder.toFile().list()).containsExactly("sheet.png");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--frame 0x8",
        "--frame -8x8",
        "--frame 8",
        "--frame 8x8 --rows 2",
        "--columns 0",
        "--margin -1",
        "--spacing 1,2,3",
        "--color-key pink",
        "--fps 0",
        "--fps NaN",
        "--count 0",
        "--start 4",
        "--define run",
        "--define =1",
        "--define a=1 --define a=2",
        "--layout spiral",
        "--directions north",
        "--character 0"
      })
  void aMalformedOptionIsWrongUsage(String options) {
    assertThat(run("info ./sheet.png " + options).complaint(2)).endsWith("`framewalk info --help`");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --frame 64x8                    | does not fit the 32×16 sheet
      --frame 8x8 --count 2000000000  | room for 1 to 8 frames
      --frame 8x8 --start 30,0        | leaves the 32×16 sheet
      --frame 8x8 --define a=0-8      | use 0 to 7
      --columns 33 --rows 1           | 1 to 32 cells
      --frame 8x8 --layout lpc        | lpc needs at least 13×21 cells
      --frame 8x4 --layout four-direction --character 2        | no character 2
      --frame 8x4 --layout four-direction --directions up,down | all four directions
      """)
  void anOptionThatDoesNotSuitTheSheetIsStatusOneAndNamesIt(String options, String cause) {
    assertThat(run("info ./sheet.png " + options).complaint(1))
        .startsWith("sheet.png: ")
        .contains(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"info %s", "import %s -o ./new.clips.json", "export %s --format frames -o ./out"})
  void aFileThatCannotBeReadIsStatusOneAndIsNamedOnOneLine(String command) throws IOException {
    Files.writeString(folder.resolve("empty.png"), "");
    Files.writeString(folder.resolve("text.png"), "not a picture");
    Files.write(
        folder.resolve("cut.png"),
        Arrays.copyOf(Files.readAllBytes(folder.resolve("sheet.png")), 50));
    Files.writeString(folder.resolve("cut.clips.json"), "{\n  \"format\":");
    Files.writeString(
        folder.resolve("latin.clips.json"), "{ \"é\": 1 }", StandardCharsets.ISO_8859_1);
    for (String name :
        List.of(
            "missing.png",
            "empty.png",
            "text.png",
            "cut.png",
            "cut.clips.json",
            "latin.clips.json")) {
      assertThat(run(command.formatted("./" + name)).complaint(1))
          .startsWith(name + ": ")
          .contains("; ")
          .doesNotContain("bug");
    }
    assertThat(folder.toFile().list()).doesNotContain("new.clips.json", "out");
  }

  @Test
  void optionsForBareImagesAreRefusedForAClipFile() {
    clipFile(documentOf(clipOf(2)));
    assertThat(run("info ./a.clips.json --fps 3").complaint(1))
        .startsWith("a.clips.json: a clip file has its own grid");
  }

  @Test
  void optionsMayBeJoinedToTheirValuesAndComeInAnyOrder() {
    Outcome joined =
        run(
            "export --frame=8x8 --define=-a=0 --clip -a --crop=false --trim=true --format=FRAMES -o"
                + folder
                + " -- ./sheet.png");

    assertThat(joined.out()).containsExactly("-a_000.png");
    assertThat(joined.complaint(0)).contains("ignores --trim");
  }
}
