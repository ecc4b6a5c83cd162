package framewalk.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Strips;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The bars that offer new art. */
class GrowthBarsTest extends WindowTest {
  private void awaitBar(String text) {
    await(() -> robot.lookup(text).tryQuery().isPresent());
  }

  @Test
  void aTunedCharacterGainsANewStripAndALongerOneInOneClickEach() {
    Path file = Strips.tunedCharacter(folder.resolve("hero"));
    open(file);
    Document tuned = state().document();
    await(() -> Files.exists(folder.resolve("home/seen")));

    Art.write(file.resolveSibling("Dash.png"), Strips.of(3));
    awaitBar("Dash.png is new.");
    click("Add it");
    await(() -> tab().state().document().clips().size() == 3);
    Art.write(file.resolveSibling("Run.png"), Strips.of(6));
    awaitBar("Run has 2 more frames.");
    click("Use them");
    await(() -> tab().state().current().orElseThrow().frames().size() == 6);
    keys(KeyCode.CONTROL, KeyCode.S);
    await(() -> !tab().state().isDirty());

    List<Clip> saved = Clips.read(file).clips();
    assertThat(FrameEdits.delete(saved.get(1), List.of(4, 5))).isEqualTo(tuned.clips().get(1));
    assertThat(saved.get(2)).isEqualTo(Strips.clip("Dash", 2, 3));
    keys(KeyCode.CONTROL, KeyCode.Z);
    keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(state().document()).isEqualTo(tuned);
    assertThat(labelsIn(".notice")).isEmpty();

    Art.write(file.resolveSibling("Roll.png"), Strips.of(3));
    awaitBar("Roll.png is new.");
    click("#dismiss");
    assertThat(fromFx(() -> tab().session.growth().newImages())).isEmpty();
    menu("remove-sheet");
    assertThat(labelsIn(".notice"))
        .containsExactly("Removed Idle.png; its file is still on the disk. Clips deleted: Idle.");
  }

  @Test
  void theThumbnailOfANewClipGoesOnBeingPainted() {
    open(Strips.tunedCharacter(folder.resolve("hero")));
    click("Run");
    keys(KeyCode.CONTROL, KeyCode.D);
    Parent cells = robot.lookup("#clips .sheet").queryParent();
    await(() -> !cells.isNeedsLayout());
    assertThat(state().document().clips()).hasSize(3);
  }
}
