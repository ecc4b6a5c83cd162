package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.VisibleArt;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.session.export.ExportRun;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Clip files that release 0.1.0 linked to sources which it misread. Each frame was then given a
 * hotspot, and an event, a box and a point that are named after it, and each clip a saved export.
 * The files are never to be written again.
 */
class FrozenRereadTest {
  private static final Path FROZEN =
      Path.of("src/test/resources/framewalk/session/linked-v1-reread");

  @TempDir Path folder;

  @BeforeEach
  void copyTheFiles() throws IOException {
    try (Stream<Path> files = Files.list(FROZEN)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
  }

  /** Each clip is its name, then a star for each frame with marks and a dot for each without. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          animate-numbers      | owl***** owl1** owl2** owl3*
          symbol-names         | owl** fox**
          number-inside        | fly_1_up* fly_2_up* fly_3_up* fly_up***
          speed-scale          | fly*
          ignore-empty         | blink**. fly***
          split-tags           | sit.* fly**
          two-files            | owl_sit* owl_go** fox_sit. fox_go.. fox_sit_old* fox_go_old**
          one-tag              | sit** fly***
          names-no-tags        | names-no-tags***** fly*** sit**
          inner-padding        | fly**
          nested-tags          | peck******* shake***
          split-layers         | fly***
          padded-layers        | fly***
          split-layers-no-tags | split-layers-no-tags*** split-layers-no-tags_old******
          """)
  void everyMarkStaysOnItsPixelAndEverySavedExportRuns(String name, String clips) {
    Path file = folder.resolve(name + ".clips.json");
    LoadedDocument saved = open(file);

    LoadedDocument now = saved.upToDate();

    assertThat(describe(now.document())).containsExactlyInAnyOrder(clips.split(" ", -1));
    assertThat(now.document().clips())
        .map(Clip::name)
        .containsAll(saved.document().clips().stream().map(Clip::name).toList());
    assertThat(now.document().exports()).isEqualTo(saved.document().exports());
    assertThat(marksOf(now)).isEqualTo(marksOf(saved));
    assertThat(now.upToDate().document()).isEqualTo(now.document());
    new ExportRun(file, () -> open(file), null, path -> false).once();
    assertThat(saved.document().exports())
        .allSatisfy(export -> assertThat(folder.resolve(export.output())).isNotEmptyDirectory());
  }

  @Test
  void aRateThatWasNotChangedHereIsCorrected() {
    Document now = open(folder.resolve("speed-scale.clips.json")).upToDate().document();

    assertThat(now.clips().get(0).fps()).isEqualTo(12);
  }

  private static LoadedDocument open(Path file) {
    return Opener.open(List.of(file), SheetOptions.NONE);
  }

  private static List<String> describe(Document document) {
    return document.clips().stream()
        .map(
            clip ->
                clip.frames().stream()
                    .map(frame -> frame.events().isEmpty() ? "." : "*")
                    .collect(Collectors.joining("", clip.name(), "")))
        .toList();
  }

  /**
   * Each marked frame's marks, with the colours under them. No two pixels of the sheet are alike.
   */
  private static Set<List<Object>> marksOf(LoadedDocument opened) {
    Set<List<Object>> marks = new HashSet<>();
    for (Clip clip : opened.document().clips()) {
      for (Frame frame : clip.frames()) {
        if (!frame.events().isEmpty()) {
          VisibleArt art = VisibleArt.of(frame, opened.pictures()).orElseThrow();
          marks.add(
              List.of(
                  frame.events(),
                  colorAt(art, clip.hotspotOf(frame)),
                  frame.boxes().stream()
                      .map(box -> box.name() + colorAt(art, new Point(box.x(), box.y())))
                      .toList(),
                  frame.points().stream()
                      .map(point -> point.name() + colorAt(art, point.position()))
                      .toList()));
        }
      }
    }
    return marks;
  }

  private static int colorAt(VisibleArt art, Point point) {
    return art.pixels().get((int) point.x() - art.bounds().x(), (int) point.y() - art.bounds().y());
  }
}
