package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.session.editor.EditorState;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import framewalk.testing.Jvm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A sheet that fits in the heap once, but not twice. */
class ReloadMemoryTest extends SheetFixture {
  @Test
  void theOldPictureStaysAndTheReasonIsMemory() throws IOException {
    Path sheet = png("sheet.png", Art.filled(4096, 4096, 0xffff0000));
    Path clips = Clips.write(folder.resolve("a.clips.json"), Clips.documentOf(Clips.clipOf(1)));

    Process editor = Jvm.start(List.of("-Xmx128m"), ReloadMemoryTest.class, clips, sheet);

    assertThat(editor.inputReader(StandardCharsets.UTF_8).lines())
        .singleElement()
        .asString()
        .contains("4096", "sheet.png", "not enough memory");
  }

  public static void main(String[] arguments) throws IOException {
    Desk desk = new Desk();
    desk.open(Path.of(arguments[0]));
    Files.setLastModifiedTime(Path.of(arguments[1]), FileTime.fromMillis(1));
    desk.checkFiles();
    EditorState state = desk.editor.state();
    int width = state.cutSheet().orElseThrow().picture().size().width();
    System.out.println(width + " " + state.materials().whyOutdated("sheet.png"));
  }
}
