package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.files.Digests;
import framewalk.files.FileFinder;
import framewalk.formats.catalog.ExportFormat;
import framewalk.testing.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for every format. */
class ExportFormatsTest extends CommandFixture {
  private Map<String, String> filesIn(String name) throws IOException {
    Map<String, String> digests = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder.resolve(name))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        digests.put(
            folder.resolve(name).relativize(file).toString(), Digests.of(Files.readAllBytes(file)));
      }
    }
    return digests;
  }

  private Outcome export(ExportFormat format, String rest) {
    return run("export ./hero.clips.json --format " + format.word() + " " + rest);
  }

  @ParameterizedTest
  @EnumSource
  void theSameInputGivesTheSameBytesInAnyLocale(ExportFormat format) throws IOException {
    Specimen.showcase().write(folder);
    assertThat(export(format, "-o ./usual --trim").status()).isZero();
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("tr-TR", "de-DE", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        export(format, "--trim -o ./" + tag);
        assertThat(filesIn(tag)).as(tag).isNotEmpty().isEqualTo(filesIn("usual"));
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  @ParameterizedTest
  @EnumSource
  void awkwardNamesGiveFilesThatStayInTheFolderAndDiffer(ExportFormat format) throws IOException {
    Specimen.awkward().write(folder);

    Outcome outcome = export(format, "-o ./out");

    List<String> written = outcome.out().stream().filter(line -> line.startsWith("out/")).toList();
    assertThat(outcome.status()).isZero();
    assertThat(written)
        .hasSameSizeAs(filesIn("out").keySet())
        .allMatch(path -> path.matches("out/[^/<>:\"\\\\|?*]+"));
    assertThat(written.stream().map(FileFinder::folded)).doesNotHaveDuplicates();
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("hero.clips.json", "sheet.png", "out");
  }

  @ParameterizedTest
  @EnumSource
  void anExportBesideItsSourcesLeavesThemAlone(ExportFormat format) throws IOException {
    Specimen.showcase().write(folder);
    Map<String, String> before = filesIn("");

    Outcome outcome = export(format, "-o ./");

    assertThat(filesIn("")).containsAllEntriesOf(before);
    if (format == ExportFormat.FRAMEWALK) {
      assertThat(outcome.complaint(1)).contains("would replace the file that it is made from");
    } else {
      assertThat(outcome.status()).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aHugeScaleIsRefusedAndTheLastExportStays(ExportFormat format) throws IOException {
    Specimen.showcase().write(folder);
    export(format, "-o ./out");
    Map<String, String> before = filesIn("out");

    for (String scale : List.of("100000", "2147483647")) {
      assertThat(export(format, "-o ./out --scale " + scale).complaint(1)).contains("scale");
    }
    assertThat(filesIn("out")).isEqualTo(before);
  }

  @Test
  void whatCannotBeBakedGetsOneWarning() {
    Specimen.showcase().write(folder);

    assertThat(export(ExportFormat.GIF, "-o ./out").complaint(0))
        .contains("the gif format cannot carry events, boxes or points");
  }

  @Test
  void allFormatsCanShareAFolder() throws IOException {
    Specimen.showcase().write(folder);
    Files.createDirectory(folder.resolve("out"));
    for (ExportFormat format : ExportFormat.values()) {
      Map<String, String> before = filesIn("out");

      export(format, "-o ./out");

      assertThat(filesIn("out"))
          .as(format.word())
          .containsAllEntriesOf(before)
          .hasSizeGreaterThan(before.size());
    }
  }
}
