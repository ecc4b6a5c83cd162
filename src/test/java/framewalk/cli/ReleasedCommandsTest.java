package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.files.Digests;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What scripts rely on in release 0.1.0: flags, defaults, statuses, JSON and the names of files.
 * Every expectation here holds for that release. Add to them, but never change one.
 */
class ReleasedCommandsTest extends CommandFixture {
  private static final String HERO = "./hero.png --frame 32x48 --define walk=0-1 --define idle=4";
  private static final String SHEET_FLAGS =
      "frame columns rows margin spacing color-key fps layer count start define layout directions"
          + " character";

  private int exports;

  @BeforeEach
  void writeSheets() {
    Pixels hero = Sheets.walker();
    hero.fill(new Rect(10, 20, 2, 2), 0x80ff8000);
    Art.write(folder.resolve("hero.png"), hero);
    Art.write(folder.resolve("side.png"), Sheets.sideWalk());
    Art.write(folder.resolve("keyed.png"), Sheets.onMagenta(Sheets.walker()));
    Art.write(folder.resolve("cast.png"), Sheets.eightCharacters());
    Art.write(folder.resolve("orc.walk.png"), Sheets.sideWalk());
  }

  @ParameterizedTest
  @CsvSource({
    "detect, json",
    "import, output force " + SHEET_FLAGS,
    "info, json " + SHEET_FLAGS,
    "check, json " + SHEET_FLAGS,
    "export, output format watch clip scale crop background matte combine trim padding extrude"
        + " max-size power-of-two "
        + SHEET_FLAGS
  })
  void eachCommandHasItsFlags(String command, String flags) {
    String help = String.join("\n", run(command + " --help").succeeded().out());

    for (String flag : (flags + " help version").split(" ")) {
      assertThat(help).contains("--" + flag + " ");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | -h
          0 | -V
          0 | --version
          0 | detect ./hero.png ./side.png
          0 | info ./hero.png --columns 4 --rows 4 --json=true
          0 | info ./hero.png --frame 32x48 --margin 0,0 --spacing 0 --start 32,48 --count 2
          0 | info ./hero.png --layer ./hero.png --fps 12,5 --color-key #ff00ff
          0 | info ./hero.png --frame 32x48 --layout four-direction --directions up,right,down,left
          0 | info ./hero.png --frame 32x48 --layout rows
          0 | info ./hero.png --frame 32x48 --layout columns
          0 | info ./cast.png --frame 32x48 --layout rpg-maker --character 8
          0 | info ./cast.png --frame 32x48 --layout rpg-maker-2000
          0 | import ./hero.png ./side.png --output ./both.clips.json
          0 | export ./hero.png --format GIF --trim=false -o ./out
          0 | export ./hero.png --format godot --crop --matte #ffffff -o ./out
          1 | detect ./hero.png ./missing.png
          1 | info ./missing.png
          1 | check ./missing.png
          1 | info ./hero.png --frame 32x48 --count 99
          1 | info ./hero.png --frame 32x48 --layout lpc
          1 | import ./hero.png -o ./side.png --force
          1 | export ./hero.png
          1 | export ./hero.png --format gif --clip nothing -o ./out
          2 | info
          2 | info ./hero.png ./side.png
          2 | info ./hero.png --nonsense
          2 | info ./hero.png --frame big
          2 | info ./hero.png --frame 32x48 --rows 4
          2 | import ./hero.png
          2 | export ./hero.png --format gif
          2 | export ./hero.png --format nonsense -o ./out
          2 | export ./hero.png --format gif --scale 0 -o ./out
          2 | export ./hero.png --format gif --scale 2 --scale 3 -o ./out
          2 | export ./hero.png --format godot --padding 2000 -o ./out
          2 | export ./hero.png --scale 2
          """)
  void exitStatuses(int status, String line) {
    Outcome outcome = run(line);

    assertThat(outcome.status()).as(outcome.err().toString()).isEqualTo(status);
    assertThat(outcome.err()).allMatch(each -> each.startsWith("framewalk: "));
  }

  @Test
  void filesWithNoCommandOpenTheWindow() {
    run("./hero.png ./side.png").succeeded();

    assertThat(windows)
        .containsExactly(List.of(folder.resolve("hero.png"), folder.resolve("side.png")));
  }

  @Test
  void importReplacesAFileOnlyWhenForced() {
    String line = "import " + HERO + " -o ./hero.clips.json";

    assertThat(run(line).succeeded().out()).containsExactly("hero.clips.json");
    assertThat(run(line).status()).isEqualTo(1);
    run(line + " --force").succeeded();
  }

  @ParameterizedTest
  @CsvSource({
    "gif, walk.gif idle.gif",
    "gif --combine row, hero.gif",
    "gif --clip idle, idle.gif",
    "apng, walk.png idle.png",
    "apng --combine sequence, hero.png",
    "frames, walk_000.png walk_001.png idle_000.png",
    "strips, walk_strip2.png idle_strip1.png",
    "sheet, hero_sheet.png",
    "godot, hero_atlas.png hero.tres hero.tscn",
    "godot --max-size 48, hero_atlas.png hero_atlas2.png hero_atlas3.png hero.tres hero.tscn",
    "phaser, hero_atlas.png hero.phaser.json hero.anims.json",
    "pixi, hero_atlas.png hero.pixi.json",
    "libgdx, hero_atlas.png hero.atlas",
    "aseprite, hero_atlas.png hero.json",
    "sparrow, hero_atlas.png hero.xml",
    "hge, hero_hge_atlas.png hero.res",
    "css, hero_atlas.png hero.css hero.html",
    "framewalk, hero_clips_atlas.png hero.clips.json"
  })
  void eachFormatWritesAndPrintsItsFilesAndCanDoSoAgain(String format, String names) {
    List<String> paths = Stream.of(names.split(" ")).map(name -> "out/" + name).toList();

    for (int round = 0; round < 2; round++) {
      Outcome outcome = run("export " + HERO + " -o ./out --format " + format);

      assertThat(outcome.status()).isZero();
      assertThat(outcome.out()).startsWith(paths.toArray(String[]::new));
      assertThat(folder.resolve("out").toFile().list()).containsExactlyInAnyOrder(names.split(" "));
    }
  }

  @Test
  void aSheetKeepsItsWholeNameAndAnotherToolsFileIsCutAtItsFirstDot() {
    run("export ./orc.walk.png --format gif -o ./").succeeded();

    assertThat(run("export ./orc.walk.png --format libgdx -o ./out").out())
        .containsExactly("out/orc.walk_atlas.png", "out/orc.walk.atlas");
    assertThat(run("export ./orc.walk.gif --format libgdx -o ./out").out())
        .containsExactly("out/orc_atlas.png", "out/orc.atlas");
  }

  /** An empty default is that of an option which has no value until it is given. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          frames            | --scale 1                | --scale 2
          frames            | --crop=false             | --crop
          frames            | --background #00000000   | --background #000000
          frames            | --clip walk --clip idle  | --clip walk
          frames            | --margin 0               | --margin 1
          frames            | --spacing 0              | --spacing 1
          gif               | --combine none           | --combine row
          gif               | ''                       | --matte #ffffff
          gif               | ''                       | --matte #000000
          libgdx            | --trim=false             | --trim
          libgdx            | --padding 2              | --padding 1
          libgdx            | --extrude 0              | --extrude 1
          libgdx            | --power-of-two=false     | --power-of-two
          framewalk         | --fps 10                 | --fps 8
          """)
  void anOptionThatIsLeftOutHasItsDefault(String format, String usual, String other)
      throws IOException {
    String line = HERO + " --format " + format + " ";

    assertThat(exported(line))
        .isEqualTo(exported(line + usual))
        .isNotEqualTo(exported(line + other));
  }

  @Test
  void aPageIsAtMost4096PixelsWideByDefault() {
    Art.write(folder.resolve("wide.png"), Art.numbered(4097, 1));

    assertThat(run("export ./wide.png --frame 4096x1 --format libgdx -o ./out").status()).isZero();
    assertThat(run("export ./wide.png --frame 4097x1 --format libgdx -o ./out").status()).isOne();
  }

  @Test
  void savedExportsTakeTheSameOptionsInCamelCase() throws IOException {
    run("import " + HERO + " -o ./hero.clips.json").succeeded();
    Path file = folder.resolve("hero.clips.json");
    String saved =
        """
        , "exports": [
          { "format": "libgdx", "output": "atlas", "clips": ["walk"], "scale": 2, "trim": true,
            "padding": 3, "extrude": 1, "maxSize": 128, "powerOfTwo": true },
          { "format": "gif", "output": "gif", "crop": true, "background": "#10203040",
            "matte": "#ffffff", "combine": "row" },
          { "format": "libgdx", "output": "plain" }] }
        """;
    Files.writeString(file, Files.readString(file).replaceFirst("}\\s*$", saved));

    assertThat(run("export ./hero.clips.json").status()).isZero();

    String line = "./hero.clips.json --format ";
    assertThat(digestsIn("atlas"))
        .isEqualTo(
            exported(
                line
                    + "libgdx --clip walk --scale 2 --trim --padding 3 --extrude 1 --max-size 128 --power-of-two"));
    assertThat(digestsIn("gif"))
        .isEqualTo(
            exported(line + "gif --crop --background #10203040 --matte #ffffff --combine row"));
    assertThat(digestsIn("plain")).isEqualTo(exported(line + "libgdx"));
  }

  @Test
  void detectPrintsItsJson() {
    Outcome outcome = run("detect ./hero.png ./keyed.png ./missing.png --json");

    JsonNode json =
        assertPrints(
            outcome,
            """
            [{ "image": "hero.png", "columns": 4, "rows": 4, "colorKey": null, "sure": true,
               "grid": { "width": 32, "height": 48, "marginX": 0, "marginY": 0, "spacingX": 0, "spacingY": 0 } },
             { "image": "keyed.png", "colorKey": "#ff00ff" },
             { "image": "missing.png" }]
            """);
    assertThat(json.at("/0/alternatives").isArray()).isTrue();
    assertThat(json.at("/2/error").asString()).isNotBlank();
  }

  @Test
  void infoPrintsItsJson() {
    assertPrints(
        run("info " + HERO + " --fps 8 --json"),
        """
        { "sheets": [{ "image": "hero.png", "width": 128, "height": 192 }],
          "clips": [
            { "name": "walk", "frames": 2, "loop": true, "sequence": [0, 1], "durationsMs": [125, 125] },
            { "name": "idle", "frames": 1, "loop": true, "sequence": [0], "durationsMs": [125] }] }
        """);
  }

  @Test
  void checkPrintsItsJsonAndFailsOnlyForAnError() throws IOException {
    run("import ./side.png --define walk=0-7 --define again=0-7,0 -o ./side.clips.json");

    Outcome warned = run("check ./side.clips.json --json");
    JsonNode json =
        assertPrints(
            warned,
            """
            [{ "file": "side.clips.json",
               "findings": [{ "clip": "again", "frame": 8, "rule": "loop-stutter", "severity": "warning" }],
               "walkSpeeds": { "walk": 30 } }]
            """);
    assertThat(json.at("/0/findings/0/message").asString()).isNotBlank();
    assertThat(warned.status()).isZero();

    Files.delete(folder.resolve("side.png"));
    Outcome failed = run("check ./side.clips.json --json");
    assertPrints(
        failed, "[{ \"findings\": [{ \"rule\": \"missing-image\", \"severity\": \"error\" }] }]");
    assertThat(failed.status()).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ./hero.png | walk_down walk_left walk_right walk_up idle_down idle_left idle_right idle_up
          ./hero.png --frame 32x48 --layout rows | row_1 row_2 row_3 row_4
          ./side.png | side
          """)
  void aBareSheetGetsTheSameClips(String sheet, String names) {
    JsonNode clips = parse(String.join("\n", run("info --json " + sheet).out())).get("clips");

    assertThat(clips.findValuesAsString("name")).containsExactly(names.split(" "));
  }

  private Map<String, String> exported(String line) throws IOException {
    String output = "out" + ++exports;
    Outcome outcome = run("export " + line + " -o ./" + output);
    assertThat(outcome.status()).as(outcome.err().toString()).isZero();
    return digestsIn(output);
  }

  private Map<String, String> digestsIn(String name) throws IOException {
    Map<String, String> digests = new TreeMap<>();
    for (String file : folder.resolve(name).toFile().list()) {
      digests.put(file, Digests.of(Files.readAllBytes(folder.resolve(name).resolve(file))));
    }
    return digests;
  }

  private static JsonNode assertPrints(Outcome outcome, String released) {
    JsonNode printed = parse(String.join("\n", outcome.out()));
    assertHolds(printed, parse(released), "");
    return printed;
  }

  private static JsonNode parse(String text) {
    return JsonMapper.shared().readTree(text);
  }

  /** A later release may add keys, so only the released ones are compared. */
  private static void assertHolds(JsonNode printed, JsonNode released, String path) {
    if (released.isObject()) {
      released.forEachEntry(
          (key, value) -> assertHolds(printed.path(key), value, path + "/" + key));
    } else if (released.isArray()) {
      assertThat(printed.size()).as(path).isEqualTo(released.size());
      for (int i = 0; i < released.size(); i++) {
        assertHolds(printed.path(i), released.get(i), path + "/" + i);
      }
    } else {
      assertThat(printed.toString()).as(path).isEqualTo(released.toString());
    }
  }
}
