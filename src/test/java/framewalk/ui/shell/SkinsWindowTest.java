package framewalk.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.Skins;
import framewalk.model.Document;
import framewalk.model.Sheet;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import java.io.IOException;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SkinsWindowTest extends WindowTest {
  @Test
  void aSkinIsAddedRenamedShownExportedAndRemoved() throws IOException {
    png("orc.png", Art.numbered(24, 8));
    Document document =
        Document.of(List.of(Sheet.of("orc.png")), List.of(Clips.clipOf(2).withName("walk")));
    open(Clips.write(folder.resolve("orc.clips.json"), document));
    assertThat(isShown(robot.lookup("#section-skins").query())).isFalse();

    choosers.willChoose(png("orc_red.png", Art.filled(24, 8, 0x80ff0000)));
    menu("add-skin");
    await(() -> state().skin().equals("red"));
    enter("skin-name", "fire");
    keys(KeyCode.K);
    assertThat(state().skin()).isEqualTo(Skins.ORIGINAL);
    click("#skin-1");
    click("#compare-skins");
    assertThat(isShown(node("#side-by-side"))).isTrue();

    keys(KeyCode.CONTROL, KeyCode.E);
    await(() -> tab().session.jobs().progress().isEmpty());
    click("#export-run");
    await(() -> !state().document().exports().isEmpty());
    assertThat(folder.resolve("export/fire/walk.gif")).exists();

    click("#remove-skin-1");
    assertThat(state().document()).isEqualTo(document);
  }
}
