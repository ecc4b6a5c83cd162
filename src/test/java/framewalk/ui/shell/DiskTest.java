package framewalk.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Document;
import framewalk.model.Size;
import framewalk.session.editor.Editor;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.storage.RecoverySlot;
import framewalk.storage.UserFolder;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Jvm;
import framewalk.ui.canvas.Camera;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The window, while other programs change its files or end it. */
class DiskTest extends WindowTest {
  /** An editor that makes one edit, and says so once its recovery copy is there. */
  public static void main(String[] arguments) {
    UserFolder home = new UserFolder(Path.of(arguments[0]));
    Platform.startup(
        () -> {
          EditorWindow window =
              new EditorWindow(new Stage(), home, new ScriptedChoosers(), System::nanoTime);
          window.show();
          Editor editor = window.bench().editor();
          editor.open(Opener.open(List.of(Path.of(arguments[1])), SheetOptions.NONE));
          editor.editClips("Change FPS", clip -> clip.withFps(23));
          new AnimationTimer() {
            @Override
            public void handle(long now) {
              String[] copies =
                  home.recovery().toFile().list((folder, name) -> name.endsWith(".json"));
              if (copies != null && copies.length > 0) {
                System.out.println("edited");
              }
            }
          }.start();
        });
  }

  @Test
  @Timeout(120)
  void anEditorThatIsKilledGivesItsEditsBackButNotBefore() throws Exception {
    List<String> headless =
        List.of("-Dglass.platform=Monocle", "-Dmonocle.platform=Headless", "-Dprism.order=sw");
    Process other =
        Jvm.start(headless, DiskTest.class, folder.resolve("home"), sampleFile("walker.png"));
    try {
      assertThat(other.inputReader().lines().anyMatch("edited"::equals)).isTrue();
      assertThat(RecoverySlot.claimAbandoned(folder.resolve("home/recovery"))).isEmpty();
    } finally {
      other.destroyForcibly().waitFor();
    }

    restart();
    await(() -> robot.lookup("#restore").tryQuery().isPresent());
    click("#restore");

    await(() -> window.bench().state().isOpen());
    assertThat(clip().fps()).isEqualTo(23);
    assertThat(textOf("#saved")).isEqualTo("Unsaved changes");
  }

  @Test
  void aSaveOfTheSheetShowsAtTheSameZoom() throws IOException {
    open(sampleFile("walker.png"));
    keys(KeyCode.CONTROL, KeyCode.EQUALS);
    Camera camera = viewport("preview").camera();
    Size size = state().cutSheet().orElseThrow().picture().size();

    png("walker.png", Art.filled(size.width(), size.height(), 0xffff0000));

    await(() -> window.bench().shownSprite().orElseThrow().sheet().get(0, 0) == 0xffff0000);
    assertThat(viewport("preview").camera()).isEqualTo(camera);
    assertThat(labelsIn(".notice.error")).isEmpty();
  }

  @Test
  void savingOverSomeoneElsesChangeAsksFirst() throws IOException {
    open(sampleFile("walker.png"));
    Path file = saveAs("a.clips.json");
    enter("fps", "13");
    Document theirs = Clips.read(file).withEachClip(clip -> clip.withFps(3));
    Clips.write(file, theirs);
    await(() -> robot.lookup("Load theirs").tryQuery().isPresent());

    keys(KeyCode.CONTROL, KeyCode.S);
    await(() -> robot.lookup("Replace").tryQuery().isPresent());
    assertThat(Clips.read(file)).isEqualTo(theirs);
    click("Replace");

    await(() -> !window.bench().state().isDirty());
    assertThat(Clips.read(file).clips().get(0).fps()).isEqualTo(13);
    assertThat(labelsIn(".notice")).isEmpty();
  }

  @Test
  void aSheetThatStaysAwayGetsABarAndOneThatIsResizedANote() throws IOException {
    Path sheet = sampleFile("walker.png");
    open(sheet);
    Files.delete(sheet);
    await(() -> !window.bench().state().materials().outdated().isEmpty());
    assertThat(labelsIn(".notice.warning")).isEmpty();

    pass(5000);
    await(() -> robot.lookup("Locate…").tryQuery().isPresent());
    png("walker.png", Art.numbered(256, 384));

    await(() -> robot.lookup("Locate…").tryQuery().isEmpty());
    assertThat(labelsIn(".notice"))
        .anyMatch(text -> text.startsWith("walker.png is now 256×384 and was 128×192"));
  }
}
