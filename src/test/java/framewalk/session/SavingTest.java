package framewalk.session;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.FramewalkException;
import framewalk.model.Layer;
import framewalk.model.SavedExport;
import framewalk.model.Source;
import framewalk.session.assets.SheetImages;
import framewalk.session.commands.Relocation;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  private final Desk desk = new Desk();

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void openAClipFile() {
    Art.write(folder.resolve("sheet.png"), Art.numbered(32, 8));
    file = Clips.write(folder.resolve("a.clips.json"), documentOf(clipOf(4)));
    desk.open(file);
  }

  private void setFps(double fps) {
    desk.editor.editClips("Change FPS", clip -> clip.withFps(fps));
  }

  private void save(Path target) {
    desk.save(target);
    desk.runAll();
  }

  @Test
  void theDocumentIsDirtyWheneverItDiffersFromWhatWasSaved() {
    assertThat(desk.editor.state().isDirty()).isFalse();
    setFps(9);
    assertThat(desk.editor.state().isDirty()).isTrue();
    save(file);
    assertThat(desk.editor.state().isDirty()).isFalse();
    assertThat(Clips.read(file)).isEqualTo(desk.document());
    desk.editor.undo();
    assertThat(desk.editor.state().isDirty()).isTrue();
  }

  @Test
  void anEditDuringASaveIsKeptAndStaysUnsaved() {
    setFps(9);
    desk.save(file);
    setFps(10);
    desk.runAll();
    assertThat(Clips.read(file).clips().get(0).fps()).isEqualTo(9);
    assertThat(desk.clip().fps()).isEqualTo(10);
    assertThat(desk.editor.state().isDirty()).isTrue();
  }

  @Test
  void aSaveThatEndsAfterAnotherDocumentOpenedLeavesThatOneAlone() {
    Path other = Clips.write(folder.resolve("b.clips.json"), documentOf());
    desk.save(file);
    desk.open(other);
    desk.runAll();
    assertThat(desk.editor.state().file()).isEqualTo(other);
    assertThat(desk.editor.state().isDirty()).isFalse();
  }

  @Test
  void saveAsRewritesEveryPathEachTime() {
    Art.write(folder.resolve("hats/hat.png"), Art.numbered(32, 8));
    desk.editor.edit(
        "Paths",
        document ->
            document
                .withSheet(0, sheet -> sheet.withLayers(List.of(Layer.of("hats/hat.png"))))
                .withEachClip(clip -> clip.withSource(new Source("a.ase", null, Extras.NONE)))
                .withExports(List.of(new SavedExport("frames", "out", Extras.NONE))));
    save(folder.resolve("deep/down/first.clips.json"));
    Path copy = folder.resolve("hats/b.clips.json");
    save(copy);
    assertThat(desk.editor.state().fileName()).isEqualTo("b.clips.json");

    desk.open(copy);
    Document moved = desk.document();
    assertThat(moved.sheets().get(0).image()).isEqualTo("../sheet.png");
    assertThat(moved.sheets().get(0).layers()).containsExactly(Layer.of("hat.png"));
    assertThat(desk.clip().source().file()).isEqualTo("../a.ase");
    assertThat(moved.exports().get(0).output()).isEqualTo("../out");
    assertThat(desk.editor.state().images().problems()).isEmpty();
  }

  @Test
  void aSaveThatFailsKeepsTheOldFileAndTheWorkUnsaved() {
    Document old = desk.document();
    List<String> told = new ArrayList<>();
    setFps(9);
    desk.session.sync().save(file.resolve("inside.clips.json"), () -> told.add("saved"), () -> {});
    desk.runAll();
    assertThat(desk.editor.state().file()).isEqualTo(file);
    assertThat(desk.failures).singleElement().isInstanceOf(FramewalkException.class);
    assertThat(told).isEmpty();
    assertThat(desk.editor.state().isDirty()).isTrue();
    assertThat(Clips.read(file)).isEqualTo(old);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.clips.json", "sheet.png");
  }

  @Test
  void withItsSheetMissingAFileOpensAndSavesUnchanged() throws IOException {
    String before = Files.readString(file);
    Files.delete(folder.resolve("sheet.png"));
    desk.open(file);
    assertThat(desk.editor.state().images().problems())
        .map(SheetImages.Problem::image)
        .containsExactly("sheet.png");
    Files.delete(file);
    save(file);
    assertThat(Files.readString(file)).isEqualTo(before);
  }

  @Test
  void locatingAMissingSheetBringsItsPictureBack() throws IOException {
    Files.move(folder.resolve("sheet.png"), folder.resolve("moved.png"));
    desk.open(file);
    assertThat(desk.editor.state().cutSheet()).isEmpty();
    desk.editor.edit(
        "Locate", document -> Relocation.moved(document, Map.of("sheet.png", "moved.png")));
    desk.runAll();
    assertThat(desk.editor.state().images().problems()).isEmpty();
    assertThat(desk.editor.state().cutSheet().orElseThrow().columns()).isEqualTo(4);
  }
}
