package framewalk.session;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.Flips;
import framewalk.edit.GridEdits;
import framewalk.edit.HotspotPreset;
import framewalk.edit.Hotspots;
import framewalk.edit.Runs;
import framewalk.edit.SheetCells;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Size;
import framewalk.session.commands.ClipCommands;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.testing.Desk;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class UndoTest {
  private static final Document START = documentOf(clipOf(4), clipOf(2).withName("idle"));
  private static final SheetCells CELLS = new SheetCells(Grid.of(8, 8), new Size(64, 16));

  private static final List<BiConsumer<Editor, Integer>> ACTIONS =
      List.of(
          (editor, n) -> editor.editClips("FPS", clip -> clip.withFps(n)),
          (editor, n) -> editor.editClips("Flip", clip -> Flips.withX(clip, n % 2 == 0)),
          (editor, n) ->
              editor.editClips(
                  "Hotspot", clip -> Hotspots.withPreset(clip, HotspotPreset.values()[n])),
          (editor, n) ->
              editor.editClips(
                  "Count", clip -> Runs.withRun(clip, Runs.start(clip, CELLS), 3 * n, CELLS)),
          (editor, n) ->
              editor.edit("Grid", document -> GridEdits.withGrid(document, 0, Grid.of(n, 8))),
          (editor, n) ->
              editor.apply(
                  "Add", now -> ClipCommands.add(now.snapshot(), List.of(clipOf(n)), Set.of())),
          (editor, n) -> editor.apply("Duplicate", now -> ClipCommands.duplicate(now.snapshot())),
          (editor, n) -> editor.apply("Delete", now -> ClipCommands.delete(now.snapshot())),
          (editor, n) -> editor.apply("Move", now -> ClipCommands.move(now.snapshot(), n)),
          (editor, n) ->
              editor.apply(
                  "Rename",
                  now -> ClipCommands.rename(now.snapshot(), "walk", n < 4 ? "idle" : "run")),
          (editor, n) -> editor.select(now -> now.selectingAt(n)),
          (editor, n) -> editor.beginGesture(),
          (editor, n) -> editor.endGesture(),
          (editor, n) -> editor.undo(),
          (editor, n) -> editor.redo());

  private final Desk desk = new Desk();

  UndoTest() {
    desk.open(START);
  }

  private void setFps(double fps) {
    desk.editor.editClips("Change FPS", clip -> clip.withFps(fps));
  }

  @Property(seed = "1", tries = 300)
  void undoingAnySeriesOfEditsRestoresTheStartAndRedoingThemTheEnd(
      @ForAll("series") List<Integer> series) {
    desk.open(START);
    for (int choice : series) {
      EditorState before = desk.editor.state();
      try {
        ACTIONS.get(choice % ACTIONS.size()).accept(desk.editor, choice / ACTIONS.size());
      } catch (FramewalkException refused) {
        assertThat(desk.editor.state()).isSameAs(before);
      }
    }
    Document end = desk.document();
    int steps = 0;
    for (; desk.editor.undoLabel().isPresent(); steps++) {
      desk.editor.undo();
    }
    assertThat(desk.document()).isEqualTo(START);
    assertThat(desk.editor.state().isDirty()).isFalse();
    IntStream.range(0, steps).forEach(step -> desk.editor.redo());
    assertThat(desk.document()).isEqualTo(end);
  }

  @Provide
  Arbitrary<List<Integer>> series() {
    return Arbitraries.of(IntStream.range(0, 9 * ACTIONS.size()).boxed().toList())
        .list()
        .ofMaxSize(40);
  }

  @Test
  void eachGestureIsOneStep() {
    for (int fps : List.of(20, 30)) {
      desk.editor.beginGesture();
      setFps(fps - 1);
      setFps(fps);
      desk.editor.endGesture();
    }
    desk.editor.undo();
    assertThat(desk.clip().fps()).isEqualTo(20);
    desk.editor.undo();
    assertThat(desk.document()).isEqualTo(START);
    desk.editor.redo();
    assertThat(desk.clip().fps()).isEqualTo(20);
  }

  @Test
  void anUndoInTheMiddleOfAGestureDoesNotCostTheStepBeforeIt() {
    setFps(9);
    desk.editor.beginGesture();
    setFps(10);
    desk.editor.undo();
    setFps(11);
    desk.editor.undo();
    assertThat(desk.clip().fps()).isEqualTo(9);
  }

  @Test
  void anEditThatChangesNothingIsNoStepAndNorIsSelecting() {
    setFps(8);
    desk.editor.select(now -> now.selectingAt(1));
    assertThat(desk.editor.undoLabel()).isEmpty();
  }

  @Test
  void aNewEditDropsWhatCouldBeRedone() {
    setFps(9);
    desk.editor.undo();
    assertThat(desk.editor.redoLabel()).contains("Change FPS");
    setFps(10);
    assertThat(desk.editor.redoLabel()).isEmpty();
  }

  @Test
  void undoingADeleteSelectsTheClipAgain() {
    desk.editor.apply("Delete", now -> ClipCommands.delete(now.snapshot()));
    assertThat(desk.clip().name()).isEqualTo("idle");
    desk.editor.undo();
    assertThat(desk.clip().name()).isEqualTo("walk");
  }

  @Test
  void openingAnotherDocumentForgetsTheHistory() {
    setFps(9);
    desk.open(documentOf());
    assertThat(desk.editor.undoLabel()).isEmpty();
  }
}
