package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PackedClips;
import framewalk.model.Document;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.session.editor.EditorState;
import framewalk.session.export.ExportPlan;
import framewalk.session.export.Exporting;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.session.open.SidecarFinder;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.RealData;
import framewalk.testing.Specimen;
import framewalk.testing.TestAse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Other tools' files work with every command. */
class OtherToolsTest extends CommandFixture {
  private static final Pattern DATA =
      Pattern.compile(
          ".*\\.(json|atlas|atlas\\.txt|xml|tres|tscn|res|aseprite|ase|gif)|.*apng.*\\.png");

  @Test
  void everyRealExampleOpensWithItsImagesAndGoesOutToAnotherEngine() throws IOException {
    List<Path> examples;
    try (Stream<Path> files = Files.walk(RealData.path("imports"))) {
      examples = files.filter(file -> DATA.matcher(file.toString()).matches()).sorted().toList();
    }
    assertThat(examples).hasSizeGreaterThan(70);
    for (Path example : examples) {
      LoadedDocument opened = Opener.open(List.of(example), SheetOptions.NONE);
      ExportPlan plan =
          new ExportPlan(ExportFormat.GODOT, folder.toString(), ExportOptions.DEFAULT);

      assertThat(opened.images().problems()).as("%s", example).isEmpty();
      assertThat(opened.document().clips())
          .as("%s", example)
          .anyMatch(clip -> !clip.frames().isEmpty());
      assertThat(Exporting.of(EditorState.of(opened)).prepare(plan).files())
          .as("%s", example)
          .isNotEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GODOT", "PHASER", "PIXI", "LIBGDX", "ASEPRITE", "SPARROW", "HGE"})
  void aFileIsKnownByItsContentAndImportsWithALinkToIt(ExportFormat format) throws IOException {
    Files.move(Specimen.showcase().dataFile(format, folder), folder.resolve("renamed.dat"));

    assertThat(run("import ./renamed.dat -o ./game/a.clips.json").status()).isZero();

    Document imported = Clips.read(folder.resolve("game/a.clips.json"));
    assertThat(imported.clips())
        .hasSize(12)
        .allMatch(clip -> clip.source().file().equals("../renamed.dat"));
    assertThat(run("info ./renamed.dat --json").out()).anyMatch(line -> line.contains("flip_both"));
    assertThat(run("check ./renamed.dat").status()).isZero();
    assertThat(run("export ./game/a.clips.json --format frames -o ./out").out())
        .contains("out/flip_x_003.png");
  }

  @Test
  void severalFilesAndTheirOwnImagesMakeOneDocument() {
    Specimen.showcase().dataFile(ExportFormat.LIBGDX, folder);
    StagedWrite.save(
        folder.resolve("coin.ase"), new TestAse(4, 4).frame(Art.numbered(4, 4), 100).bytes());

    run("import ./hero_atlas.png ./hero.atlas ./coin.ase -o ./a.clips.json").succeeded();

    Document imported = Clips.read(folder.resolve("a.clips.json"));
    assertThat(imported.sheets()).map(Sheet::image).containsExactly("hero_atlas.png", "coin.ase");
    assertThat(imported.clips()).hasSize(13);
  }

  @Test
  void neitherAnImportNorAnExportReplacesTheSource() throws IOException {
    Path source = Specimen.showcase().dataFile(ExportFormat.ASEPRITE, folder);
    String before = Files.readString(source);

    assertThat(run("import ./hero.json -o ./hero.json --force").complaint(1))
        .contains("made from this file");
    assertThat(run("export ./hero.json --format aseprite -o ./").complaint(1))
        .contains("would replace");
    assertThat(source).hasContent(before);
  }

  @Test
  void aSourceThatIsGoneIsAWarningAndOneThatIsSpoiltAnError() throws IOException {
    Path source = Specimen.showcase().dataFile(ExportFormat.ASEPRITE, folder);
    run("import ./hero.json -o ./a.clips.json");
    String export = "export ./a.clips.json --format framewalk -o ./out";

    Files.writeString(source, "{\"frames\": [");
    assertThat(run(export).complaint(1)).contains("hero.json", "ends too soon");

    Files.delete(source);
    assertThat(run(export).complaint(0)).contains("hero.json is missing");
  }

  @Test
  void aForeignFileIsToldWhatCanBeOpened() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "Dear diary,\nnothing today.\n");

    assertThat(run("info ./notes.txt").complaint(1))
        .startsWith("notes.txt: this is not an image")
        .contains("Godot");
    Files.writeString(folder.resolve("a.atlas"), "");
    assertThat(run("info ./a.atlas").complaint(1)).startsWith("a.atlas: the file is empty");
  }

  @Test
  void anImagesDataFileIsFoundBesideIt() {
    Path data = Specimen.showcase().dataFile(ExportFormat.SPARROW, folder);
    Path unrelated = Art.write(folder.resolve("hero.png"), Art.numbered(8, 8));
    Function<Path, Optional<Path>> companion =
        image -> SidecarFinder.of(Opener.open(List.of(image), SheetOptions.NONE));

    assertThat(companion.apply(folder.resolve("hero_atlas.png"))).contains(data);
    assertThat(companion.apply(unrelated)).isEmpty();
  }

  @Test
  void anImageUnderTheDataFilesNameStandsInForTheFirstPageOnlyAndIsMentioned() throws IOException {
    ExportOptions paged = ExportOptions.DEFAULT.with(PackedClips.MAX_SIZE, 40);
    Specimen.showcase().export(ExportFormat.LIBGDX::export, paged, folder);
    Files.move(folder.resolve("hero_atlas.png"), folder.resolve("hero.png"));
    assertThat(run("info ./hero.atlas").complaint(0))
        .contains("no hero_atlas.png, so hero.png is used");

    Files.delete(folder.resolve("hero_atlas2.png"));
    assertThat(run("info ./hero.atlas").err())
        .last()
        .asString()
        .contains("hero_atlas2.png: there is no such file");
  }

  @Test
  void everyCommandSeesTheSourceAsItIsNow() {
    Path source = folder.resolve("a.ase");
    Pixels art = Art.numbered(4, 4);
    StagedWrite.save(
        source, new TestAse(4, 4).frame(art, 100).frame(art, 100).tag("walk", 0, 1).bytes());
    run("import ./a.ase -o ./a.clips.json").succeeded();

    StagedWrite.save(source, new TestAse(4, 4).frame(art, 100).tag("run", 0, 0).bytes());

    assertThat(run("info ./a.clips.json").out()).last().asString().contains("run  1 frame");
    for (String command : List.of("info", "check")) {
      assertThat(run(command + " ./a.clips.json").complaint(0)).contains("\"walk\" to \"run\"");
    }
  }
}
