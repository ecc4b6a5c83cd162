package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.image.png.PngEncoder;
import framewalk.model.Document;
import framewalk.model.Layer;
import framewalk.model.Point;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.session.commands.Relocation;
import framewalk.session.editor.EditorState;
import framewalk.session.preview.Transport;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sheet is saved by a paint program while it is open. */
class ReloadTest {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  private final Desk desk = new Desk();
  @TempDir Path folder;
  private Path sheet;

  @BeforeEach
  void open() {
    sheet = Art.write(folder.resolve("sheet.png"), Art.filled(32, 8, RED));
    desk.open(
        Clips.write(
            folder.resolve("a.clips.json"),
            Clips.documentOf(Clips.clipOf(4), Clips.clipOf(2).withName("idle"))));
  }

  private static byte[] png(int color) {
    return PngEncoder.encode(Art.filled(32, 8, color));
  }

  private int shown() {
    assertThat(desk.failures).isEmpty();
    assertThat(desk.editor.state().images().problems()).isEmpty();
    return desk.editor.state().cutSheet().orElseThrow().picture().image().whole().get(0, 0);
  }

  @Test
  void everySaveByDeletingAndRenamingShows() throws IOException {
    for (int color : List.of(BLUE, RED, 0xff00ff00)) {
      int before = shown();
      Files.delete(sheet);
      desk.checkFiles();
      assertThat(shown()).isEqualTo(before);

      Files.move(Files.write(folder.resolve("new.tmp"), png(color)), sheet);
      desk.checkFiles();

      assertThat(shown()).isEqualTo(color);
    }
  }

  @Test
  void aHalfWrittenFileLeavesTheOldPictureUntilItIsWhole() throws IOException {
    byte[] whole = png(BLUE);
    for (int length = 0; length < whole.length - 12; length++) {
      Files.write(sheet, Arrays.copyOf(whole, length));
      desk.checkFiles();
      assertThat(shown()).as("at %d bytes", length).isEqualTo(RED);
    }
    assertThat(desk.editor.state().materials().outdated()).containsExactly("sheet.png");

    Files.write(sheet, whole);
    desk.checkFiles();

    assertThat(shown()).isEqualTo(BLUE);
    assertThat(desk.editor.state().materials().outdated()).isEmpty();
  }

  @Test
  void aSaveOfTheSameSizeAndTimeShows() throws IOException {
    FileTime coarse = FileTime.fromMillis(1_000_000);
    for (int color : List.of(BLUE, RED)) {
      Files.setLastModifiedTime(Files.write(sheet, Arrays.copyOf(png(color), 500)), coarse);
      desk.checkFiles();

      assertThat(shown()).isEqualTo(color);
    }
  }

  @Test
  void playbackSelectionAndUndoGoOn() throws IOException {
    Transport transport = desk.session.transport();
    desk.editor.select(now -> now.selectingAt(1));
    desk.editor.editClips("Loop", clip -> clip.withHotspot(new Point(1, 2)));
    transport.advance(Clips.FRAME_NANOS + 1);
    Document before = desk.document();

    Files.write(sheet, png(BLUE));
    desk.checkFiles();

    assertThat(transport.frame()).isOne();
    assertThat(desk.clip().name()).isEqualTo("idle");
    assertThat(desk.document()).isEqualTo(before);
    desk.editor.undo();
    assertThat(desk.editor.state().isDirty()).isFalse();
    assertThat(shown()).isEqualTo(BLUE);
  }

  @Test
  void aLayerIsFollowedToo() throws IOException {
    Path hat = Art.write(folder.resolve("hat.png"), new Pixels(32, 8));
    desk.editor.edit(
        "Layer",
        document -> document.withSheet(0, each -> each.withLayers(List.of(Layer.of("hat.png")))));
    desk.runAll();

    Files.write(hat, png(BLUE));
    desk.checkFiles();

    assertThat(shown()).isEqualTo(BLUE);
  }

  @Test
  void lookingAtFilesThatHaveNotChangedTroublesNoView() {
    EditorState before = desk.editor.state();

    desk.checkFiles();

    assertThat(desk.editor.state()).isSameAs(before);
  }

  @Test
  void aSheetThatWasMissingShowsWhenItComes() throws IOException {
    Files.delete(sheet);
    desk.open(folder.resolve("a.clips.json"));

    Files.write(sheet, png(BLUE));
    desk.checkFiles();

    assertThat(shown()).isEqualTo(BLUE);
  }

  @Test
  void aPathInAnotherLetterCaseIsFoundAndFollowed() throws IOException {
    Path real = Art.write(folder.resolve("Art/HERO.PNG"), Art.filled(32, 8, RED));
    desk.editor.edit(
        "Path", document -> document.withSheet(0, each -> each.withImage("art/hero.png")));
    desk.runAll();
    assertThat(shown()).isEqualTo(RED);

    Files.delete(real);
    desk.checkFiles();
    Files.write(real, png(BLUE));
    desk.checkFiles();

    assertThat(shown()).isEqualTo(BLUE);
  }

  @Test
  void locatingOneMovedSheetFindsItsNeighbours() {
    List<String> old =
        List.of(
            "gone/a.png",
            "gone/b.png",
            "gone/hats/c.png",
            "elsewhere/d.png",
            "sheet.png",
            "lost.png");
    Stream.of("renamed.png", "b.png", "hats/c.png", "d.png", "sheet.png")
        .forEach(name -> Art.write(folder.resolve("new").resolve(name), Art.numbered(8, 8)));
    desk.editor.edit(
        "Sheets", document -> document.withSheets(old.stream().map(Sheet::of).toList()));

    Map<String, String> moves =
        Relocation.following(desk.editor.state(), "gone/a.png", folder.resolve("new/renamed.png"));

    assertThat(Relocation.moved(desk.document(), moves).sheets())
        .map(Sheet::image)
        .containsExactly(
            "new/renamed.png", "new/b.png", "new/hats/c.png", "new/d.png", "sheet.png", "lost.png");
  }
}
