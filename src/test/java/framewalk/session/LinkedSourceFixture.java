package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.ClipListEdits;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.session.editor.EditorState;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import framewalk.testing.Desk;
import framewalk.testing.TestAse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;

/** An editor with clips from an Aseprite file, which an artist goes on saving. */
abstract class LinkedSourceFixture {
  static final Box HIT = new Box("hit", 1, 2, 3, 4);

  final Desk desk = new Desk();
  @TempDir Path folder;

  /** Each letter is a frame with art of its own; in upper case, the same outline repainted. */
  static TestAse drawn(String letters) {
    TestAse file = new TestAse(40, 8);
    letters.chars().forEach(letter -> file.frame(art(letter, 40, 0), 100));
    return file;
  }

  static Pixels art(int letter, int width, int left) {
    Pixels frame = new Pixels(width, 8);
    frame.fill(new Rect(left, 0, 1 + Character.toLowerCase(letter) - 'a', 8), 0xff000000 | letter);
    return frame;
  }

  Path source(TestAse file) {
    Path path = folder.resolve("hero.aseprite");
    StagedWrite.save(path, file.bytes());
    return path;
  }

  void artistSaves(TestAse file) {
    source(file);
    desk.checkFiles();
    assertThat(desk.failures).isEmpty();
    assertThat(desk.editor.state().images().problems()).isEmpty();
  }

  void edit(String clip, UnaryOperator<Clip> change) {
    desk.editor.edit("Edit", document -> ClipListEdits.change(document, Set.of(clip), change));
  }

  void editFrame(String clip, int index, UnaryOperator<Frame> change) {
    edit(
        clip,
        before -> {
          List<Frame> frames = new ArrayList<>(before.frames());
          frames.set(index, change.apply(frames.get(index)));
          return before.withFrames(frames);
        });
  }

  void mark(String clip, int index) {
    editFrame(clip, index, frame -> frame.withBoxes(List.of(HIT)));
  }

  Clip clip(String name) {
    return desk.document().clip(name).orElseThrow();
  }

  /** Each clip as its name and its frames' letters, with a star after each frame that has a box. */
  List<String> clips() {
    return describe(desk.editor.state());
  }

  static List<String> describe(EditorState state) {
    Function<Frame, String> letter =
        frame ->
            (frame.area().isEmpty()
                    ? "."
                    : Art.rowsOf(state.pictures().of(frame).orElseThrow().image().whole())
                        .get(0)
                        .replace(".", "")
                        .substring(0, 1))
                + (frame.boxes().isEmpty() ? "" : "*");
    return state.document().clips().stream()
        .map(
            clip ->
                clip.name()
                    + " "
                    + clip.frames().stream().map(letter).collect(Collectors.joining()))
        .toList();
  }
}
