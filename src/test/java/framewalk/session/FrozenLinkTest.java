package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A file that an earlier Framewalk linked to its source. The files are never to be written again.
 */
class FrozenLinkTest {
  private static final Path FOLDER = Path.of("src/test/resources/framewalk/session/linked-v1");

  @Test
  void itsRecordOfTheImportStillMatchesTheSameSource() {
    LoadedDocument opened =
        Opener.open(List.of(FOLDER.resolve("hero.clips.json")), SheetOptions.NONE);

    assertThat(opened.upToDate().document()).isEqualTo(opened.document());
  }

  @Test
  void itStillFollowsAChangedSource(@TempDir Path folder) throws IOException {
    Path file = Files.copy(FOLDER.resolve("hero.clips.json"), folder.resolve("hero.clips.json"));
    Files.copy(FOLDER.resolve("frame-inserted.aseprite"), folder.resolve("hero.aseprite"));

    Clip run = Opener.open(List.of(file), SheetOptions.NONE).upToDate().document().clips().get(0);

    assertThat(run.name()).isEqualTo("run");
    assertThat(run.frames())
        .map(Frame::events)
        .containsExactly(List.of(), List.of(), List.of("step"));
  }
}
