package framewalk.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.Clips;
import framewalk.testing.Packs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A whole pack in the window. */
class PackWindowTest extends WindowTest {
  private Path writePack() {
    return new Packs(folder.resolve("pack"))
        .strips(1, "Hero/Idle.png", "Hero/Run.png")
        .strips(2, "Enemies/Imp/Attack.png", "Enemies/Imp/Idle.png")
        .stills(3, "cover.png")
        .folder();
  }

  private void awaitWall() {
    await(() -> window.tabs().current().filter(PackTab.class::isInstance).isPresent());
    await(() -> !pack().wall.scan().isReading());
  }

  private PackTab pack() {
    return (PackTab) window.tabs().all().get(0);
  }

  @Test
  void keysFindACardAndOpenItAndThePackFollowsItsTab() {
    open(writePack());
    awaitWall();
    assertThat(labelsIn("#wall")).contains("Hero", "Imp", "2 clips").doesNotContain("cover");
    assertThat(fromFx(() -> pack().actions().undecidedKeys())).isEmpty();

    keys(KeyCode.CONTROL, KeyCode.F);
    type("attack");
    keys(KeyCode.ENTER);
    keys(KeyCode.ENTER);
    await(() -> window.tabs().currentDocument().isPresent());
    assertThat(clip().name()).isEqualTo("Attack");
    enter("fps", "21");
    keys(KeyCode.CONTROL, KeyCode.TAB);

    assertThat(labelsIn("#wall")).contains("Imp •").doesNotContain("Hero");
    click("Imp •");
    assertThat(fromFx(() -> window.tabs().all())).hasSize(2);
    assertThat(clip().fps()).isEqualTo(21);
  }

  @Test
  void selectedCardsAreEditedTogetherAndSavedOnQuitting() {
    open(writePack());
    awaitWall();

    keys(KeyCode.CONTROL, KeyCode.A);
    enter("cards-fps", "21");
    keys(KeyCode.CONTROL, KeyCode.Q);
    await(() -> robot.lookup("Don't Save").tryQuery().isPresent());
    keys(KeyCode.ENTER);

    await(() -> !stage.isShowing());
    assertThat(List.of("Hero/Hero", "Enemies/Imp/Imp"))
        .flatMap(name -> Clips.read(folder.resolve("pack/" + name + ".clips.json")).clips())
        .allMatch(clip -> clip.fps() == 21);
  }

  @Test
  void aZipFileIsUnpackedAndExportedWhole() throws IOException {
    Path loose = writePack();
    Path zip = folder.resolve("bought.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip));
        Stream<Path> files = Files.walk(loose)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
        Files.copy(file, out);
      }
    }

    onFx(() -> window.open(List.of(zip)));
    await(() -> robot.lookup("Unpack").tryQuery().isPresent());
    assertThat(folder.resolve("bought")).doesNotExist();
    click("Unpack");
    awaitWall();
    click("Export all…");
    await(() -> robot.lookup("#format-godot").tryQuery().isPresent());
    click("#format-godot");
    typeInto("export-folder", folder.resolve("game").toString());
    click("#export-run");

    await(() -> pack().wall.report().isPresent());
    assertThat(pack().files()).containsExactly(folder.resolve("bought/pack"));
    assertThat(textOf("#report-summary")).startsWith("Exported 2 cards");
    assertThat(List.of("Hero/Hero.tscn", "Imp/Imp.tscn"))
        .allMatch(name -> Files.exists(folder.resolve("game").resolve(name)));
  }

  @Test
  void aFolderThatIsOneCharacterOpensDirectlyAndOnlyOnce() {
    Path hero = writePack().resolve("Hero");
    open(hero);
    assertThat(clipNames()).containsExactly("Idle", "Run");
    saveAs("pack/Hero/Hero.clips.json");
    open(folder.resolve("pack/Enemies/Imp"));

    onFx(() -> window.open(List.of(hero)));

    await(() -> tab().name().equals("Hero"));
    assertThat(fromFx(() -> window.tabs().all())).hasSize(2);
  }

  @Test
  void aCharacterOpensWithItsUnsavedEditsFromAnywhere() {
    Path pack = writePack();
    open(pack);
    awaitWall();
    keys(KeyCode.CONTROL, KeyCode.A);
    enter("cards-fps", "21");

    onFx(() -> window.open(List.of(pack.resolve("Hero"))));

    await(() -> window.tabs().currentDocument().isPresent());
    assertThat(clip().fps()).isEqualTo(21);
    assertThat(state().isDirty()).isTrue();
  }
}
