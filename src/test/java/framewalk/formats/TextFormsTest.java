package framewalk.formats;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.catalog.ExportFormat;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Show;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The ways that editors and Windows save a text file change nothing in what is read. */
class TextFormsTest {
  private static final Map<String, UnaryOperator<String>> FORMS =
      Map.of(
          "a byte-order mark", text -> "\uFEFF" + text,
          "CRLF", text -> text.replace("\n", "\r\n"),
          "trailing spaces", text -> text.replace("\n", " \t \n"),
          "blank lines round it", text -> "\n\n" + text + "\n\n",
          "blank lines in it", text -> text.replace("\n", "\n\n"),
          "all at once", text -> "\uFEFF" + text.replace("\n", " \r\n\r\n"));

  @TempDir Path folder;

  static List<ExportFormat> formats() {
    return ReadableSamples.TEXT;
  }

  private static List<Object> shown(Path file) {
    LoadedDocument opened = Opener.open(List.of(file), SheetOptions.NONE);
    opened.requireImages();
    Show show = new Show(opened.document(), opened.pictures());
    assertThat(opened.document().clips()).hasSize(2);
    return opened.document().clips().stream()
        .<Object>map(clip -> List.of(clip.name(), clip.mode(), show.steps(clip.name())))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("formats")
  void marksLineBreaksAndSpaceChangeNothing(ExportFormat format) throws IOException {
    for (Path file : ReadableSamples.write(format, folder)) {
      List<Object> expected = shown(file);
      String text = Files.readString(file);
      for (Map.Entry<String, UnaryOperator<String>> form : FORMS.entrySet()) {
        Files.writeString(file, form.getValue().apply(text));

        assertThat(shown(file))
            .as("%s with %s", file.getFileName(), form.getKey())
            .isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void upperCaseExtensionsAndWindowsSeparatorsChangeNothing(ExportFormat format)
      throws IOException {
    List<Path> files = ReadableSamples.write(format, folder);
    List<List<Object>> expected = files.stream().map(TextFormsTest::shown).toList();
    String page = folder.toFile().list((parent, name) -> name.endsWith(".png"))[0];
    Files.move(
        folder.resolve(page),
        Files.createDirectory(folder.resolve("art")).resolve(page.replace(".png", ".PNG")));
    List<Path> renamed = new ArrayList<>();
    for (Path file : files) {
      String name = file.getFileName().toString();
      String separator = name.matches(".*\\.(json|tres|tscn)") ? "\\\\" : "\\";
      Files.writeString(file, Files.readString(file).replace(page, "art" + separator + page));
      renamed.add(
          Files.move(file, folder.resolve("hero" + name.substring(4).toUpperCase(Locale.ROOT))));
    }

    assertThat(renamed.stream().map(TextFormsTest::shown)).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void theLocaleAndTheFoldersNameChangeNothing(ExportFormat format) {
    Path file = ReadableSamples.write(format, folder.resolve("MINI it")).get(0);
    List<Object> expected = shown(file);
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("tr-TR", "de-DE")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(shown(folder.resolve("mini IT").resolve(file.getFileName())))
            .as(tag)
            .isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }
}
