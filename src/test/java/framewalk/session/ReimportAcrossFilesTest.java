package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.ClipListEdits;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.session.commands.Relocation;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import framewalk.testing.Desk;
import framewalk.testing.TestAse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Re-import where files share a name, move, or go missing. */
class ReimportAcrossFilesTest {
  private static final Box HIT = new Box("hit", 1, 2, 3, 4);

  private final Desk desk = new Desk();
  @TempDir Path folder;

  private static Pixels art(int letter) {
    Pixels frame = new Pixels(30, 4);
    frame.fill(new Rect(0, 0, 1 + letter - 'a', 4), 0xff000000 | letter);
    return frame;
  }

  /** Each letter is a frame with art of its own. */
  private static TestAse drawn(String letters) {
    TestAse file = new TestAse(30, 4);
    letters.chars().forEach(letter -> file.frame(art(letter), 100));
    return file;
  }

  private Path write(String path, TestAse file) {
    StagedWrite.save(folder.resolve(path), file.bytes());
    return folder.resolve(path);
  }

  private void paint(String path, char letter) {
    Art.write(folder.resolve(path), art(letter));
  }

  /** A Godot resource with an animation of one frame for each image, named for its folder. */
  private Path resource(String... images) {
    StringBuilder text = new StringBuilder("[gd_resource type=\"SpriteFrames\" format=3]\n");
    List<String> animations = new ArrayList<>();
    for (int i = 0; i < images.length; i++) {
      text.append(
          "[ext_resource type=\"Texture2D\" path=\"res://" + images[i] + "\" id=\"" + i + "\"]\n");
      animations.add(
          "{\"frames\": [{\"duration\": 1.0, \"texture\": ExtResource(\""
              + i
              + "\")}], \"name\": &\""
              + Path.of(images[i]).getParent().getFileName()
              + "\", \"loop\": true, \"speed\": 5.0}");
    }
    text.append("[resource]\nanimations = [" + String.join(", ", animations) + "]\n");
    Path file = folder.resolve("scenes/hero.tres");
    StagedWrite.save(folder.resolve("project.godot"), new byte[0]);
    StagedWrite.save(file, text.toString().getBytes(StandardCharsets.UTF_8));
    return file;
  }

  private void open(Path... files) {
    desk.open(Opener.open(List.of(files), SheetOptions.NONE));
  }

  private Path saveAndReopen(String path) {
    desk.save(folder.resolve(path));
    desk.runAll();
    desk.open(folder.resolve(path));
    return folder.resolve(path);
  }

  private List<Frame> framesOf(String clip) {
    return desk.document().clip(clip).orElseThrow().frames();
  }

  private void setFrames(String clip, Frame... frames) {
    desk.editor.edit(
        "Frames",
        document ->
            ClipListEdits.change(document, Set.of(clip), each -> each.withFrames(List.of(frames))));
  }

  private void addClip(String name, List<Frame> frames) {
    desk.editor.edit(
        "Add", document -> ClipListEdits.add(document, List.of(Clip.of(name, frames))));
  }

  private void locate(String missing, String found) {
    Map<String, String> moves =
        Relocation.following(desk.editor.state(), missing, folder.resolve(found));
    desk.editor.edit("Locate", document -> Relocation.moved(document, moves));
    desk.runAll();
  }

  /** Once the files have been followed: each clip's name and letters, with a star for a box. */
  private List<String> clips() {
    desk.checkFiles();
    assertThat(desk.failures).isEmpty();
    return desk.document().clips().stream()
        .map(
            clip ->
                clip.name()
                    + " "
                    + clip.frames().stream().map(this::letterOf).collect(Collectors.joining()))
        .toList();
  }

  private String letterOf(Frame frame) {
    return desk.editor
            .state()
            .pictures()
            .of(frame)
            .map(picture -> Art.rowsOf(picture.image().whole()).get(0).substring(0, 1))
            .orElse("?")
        + (frame.boxes().isEmpty() ? "" : "*");
  }

  @Test
  void sourcesOfOneNameEachGiveTheirClipsAndKeepTheirArt() {
    open(
        write("hero/sprite.ase", drawn("ab").tag("walk", 0, 1)),
        write("foe/sprite.ase", drawn("cd").tag("walk", 0, 1)));
    assertThat(clips()).containsExactly("walk ab", "walk_2 cd");

    write("hero/sprite.ase", drawn("xabe").tag("walk", 0, 2).tag("die", 3, 3));
    assertThat(clips()).containsExactly("walk xab", "walk_2 cd", "die e");

    saveAndReopen("game/both.clips.json");
    write("foe/sprite.ase", drawn("cdf").tag("walk", 0, 1).tag("die", 2, 2));
    assertThat(clips()).containsExactly("walk xab", "walk_2 cd", "die e", "die_2 f");
  }

  @Test
  void aDeletedClipStaysDeletedWhenItsSourceIsLocatedUnderAnotherName() throws IOException {
    open(write("hero.ase", drawn("ab").tag("walk", 0, 0).tag("unused", 1, 1)));
    desk.editor.edit("Delete", document -> ClipListEdits.delete(document, Set.of("unused")));
    Files.move(folder.resolve("hero.ase"), folder.resolve("knight.ase"));

    locate("hero.ase", "knight.ase");

    assertThat(clips()).containsExactly("walk a");
  }

  @Test
  void aClipMadeHereKeepsItsArtAmongImagesOfOneName() {
    paint("idle/0.png", 'a');
    paint("walk/0.png", 'b');
    paint("jump/0.png", 'c');
    open(resource("idle/0.png", "walk/0.png"));
    addClip("mine", framesOf("walk"));

    resource("idle/0.png", "walk/0.png", "jump/0.png");

    assertThat(clips()).containsExactly("idle a", "walk b", "mine b", "jump c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hero.clips.json", "old/hero.clips.json", "a/b/hero.clips.json"})
  void anImageThatTheSourceTakesFromAnotherFolderIsFollowed(String clipFile) {
    paint("old/walk/0.png", 'a');
    open(resource("old/walk/0.png"));
    setFrames("walk", framesOf("walk").get(0).withBoxes(List.of(HIT)));
    saveAndReopen(clipFile);
    assertThat(clips()).containsExactly("walk a*");
    assertThat(desk.editor.state().isDirty()).isFalse();

    paint("new/walk/0.png", 'b');
    resource("new/walk/0.png");

    assertThat(clips()).containsExactly("walk b*");
    assertThat(desk.document().sheets()).hasSize(1);
  }

  @Test
  void anImageThatMovedUnchangedIsFollowed() throws IOException {
    paint("old/walk/0.png", 'a');
    open(resource("old/walk/0.png"));
    Path file = saveAndReopen("hero.clips.json");
    Files.move(folder.resolve("old"), folder.resolve("new"));
    resource("new/walk/0.png");

    desk.open(file);

    assertThat(clips()).containsExactly("walk a");
  }

  @Test
  void aSkinOfTheSameNameStaysWhenTheSourceChanges() {
    paint("walk/0.png", 'a');
    paint("red/0.png", 'r');
    paint("jump/0.png", 'c');
    open(resource("walk/0.png"));
    desk.editor.edit(
        "Skin", document -> Relocation.moved(document, Map.of("../walk/0.png", "../red/0.png")));
    saveAndReopen("walk/hero.clips.json");

    resource("walk/0.png", "jump/0.png");

    assertThat(clips()).containsExactly("walk r", "jump c");
  }

  @Test
  void aMissingImageChangesNothingAndCanBeLocated() throws IOException {
    paint("walk/0.png", 'a');
    open(
        Files.writeString(
            folder.resolve("hero.xml"),
            """
            <TextureAtlas imagePath="walk/0.png">
              <SubTexture name="walk" x="0" y="0" width="30" height="4"/>
            </TextureAtlas>
            """));
    Path file = saveAndReopen("hero.clips.json");
    Document saved = desk.document();
    Files.move(folder.resolve("walk/0.png"), folder.resolve("walk/renamed.png"));

    desk.open(file);
    assertThat(desk.document()).isEqualTo(saved);

    locate("walk/0.png", "walk/renamed.png");
    assertThat(clips()).containsExactly("walk a");
  }

  @Test
  void aFrameBorrowedFromAnotherAnimationKeepsItsArt() {
    open(write("hero.ase", drawn("abc").tag("walk", 0, 0).tag("jump", 1, 2)));
    setFrames("walk", framesOf("walk").get(0), framesOf("jump").get(1));

    write("hero.ase", drawn("axbc").tag("walk", 0, 0).tag("jump", 1, 3));

    assertThat(clips()).containsExactly("walk ac", "jump xbc");
  }

  @Test
  void theBoxOfARepeatedFrameIsKeptInItsClipOrInACopy() {
    open(write("hero.ase", drawn("ab").tag("once", 0, 1).tag("twice", 0, 1)));
    Frame plain = framesOf("once").get(0);
    Frame marked = plain.withBoxes(List.of(HIT));
    setFrames("once", plain, marked);
    setFrames("twice", marked, plain.withEvents(List.of("step")));

    write("hero.ase", drawn("abx").tag("once", 0, 2).tag("twice", 0, 2));

    assertThat(clips()).containsExactly("once a*bx", "twice a*bx", "twice_old a*a");
    assertThat(desk.editor.state().mergeWarnings()).first().asString().contains("\"twice\"");
  }
}
