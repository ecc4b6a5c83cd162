package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Someone else saves the clip file while it is open. */
class ChangedOnDiskTest {
  private final Desk desk = new Desk();
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void open() {
    Art.write(folder.resolve("sheet.png"), Art.numbered(32, 8));
    file = folder.resolve("a.clips.json");
    theySave(8);
    desk.open(file);
  }

  private void theySave(double fps) {
    Clips.write(file, Clips.documentOf(Clips.clipOf(4).withFps(fps)));
  }

  private void weSet(double fps) {
    desk.editor.editClips("Change FPS", clip -> clip.withFps(fps));
  }

  private String save() {
    List<String> outcome = new ArrayList<>();
    desk.session.sync().save(file, () -> outcome.add("saved"), () -> outcome.add("refused"));
    desk.runAll();
    return String.join(",", outcome);
  }

  private double fpsOnDisk() {
    return Clips.read(file).clips().get(0).fps();
  }

  @Test
  void withNoUnsavedEditsTheChangeIsLoaded() {
    theySave(20);
    desk.checkFiles();

    assertThat(desk.clip().fps()).isEqualTo(20);
    assertThat(desk.editor.state().isDirty()).isFalse();
    weSet(21);
    assertThat(save()).isEqualTo("saved");
  }

  @Test
  void withUnsavedEditsNeitherSideIsTouched() {
    weSet(9);
    theySave(20);
    desk.checkFiles();

    assertThat(desk.editor.state().disk().change()).isNotNull();
    assertThat(save()).isEqualTo("refused");
    assertThat(desk.clip().fps()).isEqualTo(9);
    assertThat(fpsOnDisk()).isEqualTo(20);
    assertThat(desk.editor.state().isDirty()).isTrue();
  }

  @Test
  void aSaveNoticesAChangeThatNoCheckHasSeenYet() {
    weSet(9);
    theySave(20);

    assertThat(save()).isEqualTo("refused");
    assertThat(fpsOnDisk()).isEqualTo(20);
  }

  @Test
  void takingTheirsCanBeUndone() {
    weSet(9);
    theySave(20);
    desk.checkFiles();

    desk.session.sync().takeTheirs();
    assertThat(desk.clip().fps()).isEqualTo(20);
    assertThat(desk.editor.state().isDirty()).isFalse();

    desk.editor.undo();
    assertThat(desk.clip().fps()).isEqualTo(9);
  }

  @Test
  void keepingOursAllowsReplacingThatChangeAndNoLaterOne() {
    weSet(9);
    theySave(20);
    desk.checkFiles();
    desk.session.sync().keepOurs();
    theySave(30);
    assertThat(save()).isEqualTo("refused");

    desk.session.sync().keepOurs();

    assertThat(save()).isEqualTo("saved");
    assertThat(fpsOnDisk()).isEqualTo(9);
  }

  @Test
  void ourOwnSavesAndTheSameTextAgainAreNoChange() throws IOException {
    weSet(9);
    desk.save(file);
    desk.session.sync().look();
    weSet(10);
    assertThat(save()).isEqualTo("saved");
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    weSet(11);
    desk.checkFiles();

    assertThat(desk.editor.state().disk().change()).isNull();
    assertThat(save()).isEqualTo("saved");
  }

  @Test
  void mergeConflictMarksAreNamedAndNotOverwritten() throws IOException {
    String conflicted = Files.readString(file).replace("\"clips\"", "\n<<<<<<< HEAD\n\"clips\"");
    Files.writeString(file, conflicted);
    desk.checkFiles();

    assertThat(desk.editor.state().disk().change().problem())
        .contains("a.clips.json", "merge-conflict marks");
    assertThat(save()).isEqualTo("refused");
    assertThat(file).hasContent(conflicted);

    theySave(20);
    desk.checkFiles();
    assertThat(desk.clip().fps()).isEqualTo(20);
  }

  @Test
  void aRemovedFileLeavesTheClipsOpenAndUnsaved() throws IOException {
    Files.delete(file);
    desk.checkFiles();
    assertThat(desk.editor.state().isDirty()).isTrue();

    assertThat(save()).isEqualTo("saved");
    assertThat(desk.editor.state().isDirty()).isFalse();
  }

  @Test
  void aFileSavedInAnotherFolderIsFollowedThere() {
    Path copy = folder.resolve("deep/b.clips.json");
    desk.save(copy);
    desk.runAll();

    Clips.write(copy, Clips.read(copy).withEachClip(clip -> clip.withFps(20)));
    desk.checkFiles();

    assertThat(desk.clip().fps()).isEqualTo(20);
    assertThat(desk.editor.state().images().problems()).isEmpty();
  }
}
