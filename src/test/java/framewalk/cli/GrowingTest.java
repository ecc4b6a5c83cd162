package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import framewalk.clipfile.ClipFile;
import framewalk.edit.FrameEdits;
import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.session.export.ExportPlan;
import framewalk.session.export.ExportRun;
import framewalk.session.export.Exporting;
import framewalk.session.open.SheetOptions;
import framewalk.session.pack.LoneCharacter;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Strips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code import --into}, and watching a folder that gains images. */
class GrowingTest extends CommandFixture {
  private Path file;
  private Document tuned;

  @BeforeEach
  void tune() {
    file = Strips.tunedCharacter(folder);
    tuned = Clips.read(file);
  }

  private void strip(String name, int frames) {
    Art.write(folder.resolve(name), Strips.of(frames));
  }

  @Test
  void everyLineOfTheClipFileStays() throws IOException {
    String studio = Files.readString(file).replaceFirst("\"sheets\"", "\"studio\": 7, \"sheets\"");
    Clips.write(file, ClipFile.parse(studio));
    List<String> before = Files.readString(file).replace(",", "").lines().toList();
    strip("new/Dash.png", 3);
    strip("Run.png", 6);

    assertThat(run("import ./new/Dash.png --into ./hero.clips.json").succeeded().out())
        .containsExactly("hero.clips.json");

    assertThat(Files.readString(file).replace(",", "").lines().toList())
        .containsSubsequence(before);
    assertThat(Clips.read(file).clips()).endsWith(Strips.clip("Dash", 2, 3)).hasSize(3);
    assertThat(Clips.read(file).sheets().get(2).image()).isEqualTo("new/Dash.png");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--auto"})
  void theCharactersOwnFolderAddsWhatIsNewAndThenNothing(String option) throws IOException {
    strip("Dash.png", 3);
    String line = "import ./ --into ./hero.clips.json " + option;

    assertThat(run(line).status()).isZero();
    assertThat(Clips.read(file).clips()).map(Clip::name).containsExactly("Idle", "Run", "Dash");
    String untidy = Files.readString(Files.writeString(file, Files.readString(file) + "\n\n"));
    assertThat(run(line).err()).anyMatch(warning -> warning.contains("in this character already"));
    assertThat(file).hasContent(untidy);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r", "\r\n"})
  void otherLineEndsAreNoChangeOnDisk(String lineEnd) throws IOException {
    Files.writeString(file, Files.readString(file).replace("\n", lineEnd));
    strip("Dash.png", 3);
    run("import ./Dash.png --into ./hero.clips.json").succeeded();
    assertThat(Clips.read(file).clips()).hasSize(3);
  }

  @Test
  void optionsWinOverTheCharacter() {
    strip("Dash.png", 4);

    run("import ./Dash.png --into ./hero.clips.json --frame 64x48 --fps 20").succeeded();
    run("import ./Run.png --into ./hero.clips.json --define skid=2-3").succeeded();

    Document grown = Clips.read(file);
    assertThat(grown.clips().get(2).frames()).hasSize(2);
    assertThat(grown.clips().get(2).fps()).isEqualTo(20);
    assertThat(grown.clips().get(3))
        .isEqualTo(FrameEdits.delete(Strips.clip("skid", 1, 4), List.of(0, 1)));
  }

  @Test
  void aGifKeepsItsTimingAndAClipFileItsClips() {
    Strips.tunedCharacter(folder.resolve("other"));
    run("export ./hero.clips.json --format gif --clip Run -o ./out");

    run("import ./out/Run.gif --into ./hero.clips.json");
    run("import ./other/hero.clips.json --into ./hero.clips.json");

    List<Clip> clips = Clips.read(file).clips();
    assertThat(clips).map(Clip::name).containsExactly("Idle", "Run", "Run_2", "Idle_2", "Run_3");
    assertThat(FrameEdits.millisOf(clips.get(2), clips.get(2).frames().get(1)))
        .isCloseTo(2500.0 / 7, within(10.0));
    assertThat(clips.get(4).withName("Run").withEachFrame(frame -> frame.withSheet(1)))
        .isEqualTo(tuned.clips().get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "./Idle.png --into ./Run.png, 1, not a clip file",
    "./Idle.png --into ./none.clips.json, 1, none.clips.json",
    "./none.png --into ./hero.clips.json, 1, none.png",
    "./Idle.png --into ./hero.clips.json -o ./b.json, 2, not both"
  })
  void aMistakeChangesNothing(String words, int status, String complaint) {
    assertThat(run("import " + words).complaint(status)).contains(complaint);
    assertThat(Clips.read(file)).isEqualTo(tuned);
  }

  /** The report of each export of the folder, as the changes are made one after another. */
  private List<Exporting.Report> watch(Path art, SheetOptions options, Runnable... changes) {
    // Many looks pass between one change and the next.
    Deque<Runnable> moments = new ArrayDeque<>();
    for (Runnable change : changes) {
      moments.add(change);
      moments.addAll(Collections.nCopies(5, () -> {}));
    }
    List<Exporting.Report> reports = new ArrayList<>();
    ExportPlan plan =
        new ExportPlan(
            ExportFormat.STRIPS, folder.resolve("out").toString(), ExportOptions.DEFAULT);
    new ExportRun(art, () -> LoneCharacter.open(List.of(art), options), plan, target -> false)
        .watch(
            () -> {
              moments.remove().run();
              return !moments.isEmpty();
            },
            reports::add,
            problem -> fail(problem));
    return reports;
  }

  @Test
  void aWatchedFolderIsExportedAgainForANewImageAndNothingElse() {
    Path art = folder.resolve("art");
    strip("art/Idle.png", 4);
    assertThat(
            watch(
                art,
                SheetOptions.NONE,
                () -> Clips.write(art.resolve("notes.json"), tuned),
                () -> strip("art/Dash.png", 4)))
        .map(report -> report.written().size())
        .containsExactly(1, 2);
  }

  @Test
  void aWatchedCharacterGainsAFolderOfFrames() {
    Consumer<String> frames =
        action -> IntStream.of(1, 2).forEach(i -> strip("imp/PNG/" + action + "/" + i + ".png", 1));
    Stream.of("idle", "run").forEach(frames);
    assertThat(watch(folder.resolve("imp"), SheetOptions.AUTO, () -> frames.accept("jump")))
        .map(report -> report.written().size())
        .containsExactly(2, 3);
  }

  @Test
  void aWatchedFolderFollowsItsClipFileAndTellsOfAnImageThatIsNotInIt() {
    Strips.tunedCharacter(folder.resolve("imp"));
    List<Exporting.Report> reports =
        watch(
            folder.resolve("imp"),
            SheetOptions.AUTO,
            () -> strip("imp/Dash.png", 4),
            () -> run("import ./imp/Dash.png --into ./imp/hero.clips.json").succeeded());

    assertThat(reports).map(report -> report.written().size()).containsExactly(2, 2, 3);
    assertThat(reports.get(1).warnings()).anyMatch(line -> line.startsWith("Dash.png is new"));
  }

  @Test
  void anExportIntoTheCharactersFolderIsNotTakenForItsArt() {
    Stream.of("idle/1", "idle/2", "run/1", "run/2")
        .forEach(name -> strip("imp/" + name + ".png", 1));
    String line = "export ./imp --auto --format godot -o ./imp/out";
    List<String> first = run(line).out();
    assertThat(run(line).out()).isNotEmpty().isEqualTo(first);
  }
}
