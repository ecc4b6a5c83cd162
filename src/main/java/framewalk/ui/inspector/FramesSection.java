package framewalk.ui.inspector;

import framewalk.edit.Hotspots;
import framewalk.edit.Runs;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.ui.control.Controls;
import framewalk.ui.control.FieldProblem;
import framewalk.ui.control.NumberField;
import framewalk.ui.theme.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Which frames the selected clips have: a start, a count, and perhaps a size of their own. */
final class FramesSection {
  private record RunField(String id, NumberField field, ToIntBiFunction<Clip, SheetCells> value) {}

  private final Editor editor;
  private final Section section;
  private final CheckBox ownSize = Controls.checkBox("own-size");
  private final Node sizeRow;
  private final List<RunField> runFields = new ArrayList<>();
  private List<String> selection = List.of();

  private FramesSection(Editor editor) {
    this.editor = editor;
    section = Section.open(editor, "frames");
    Label scope = Controls.label("", "scope");
    section.addToHeader(scope);
    section.enableWhen(state -> state.current().flatMap(state::cellsOf).isPresent());
    section.row(
        "start",
        runField("start-x", "X", (clip, cells) -> Runs.start(clip, cells).x())
            .onWhole(
                x -> moveStart(first -> new Rect(x, first.y(), first.width(), first.height()))),
        runField("start-y", "Y", (clip, cells) -> Runs.start(clip, cells).y())
            .onWhole(
                y -> moveStart(first -> new Rect(first.x(), y, first.width(), first.height()))));
    NumberField count =
        runField("count", "#", (clip, cells) -> clip.frames().size()).onWhole(this::setCount);
    ownSize.getStyleClass().add("half");
    HBox.setHgrow(ownSize, Priority.ALWAYS);
    section.row("count", count, ownSize);
    sizeRow =
        section.row(
            "size",
            sizeField("own-width", "W", Size::width)
                .onWhole(width -> resize(size -> new Size(width, size.height()))),
            sizeField("own-height", "H", Size::height)
                .onWhole(height -> resize(size -> new Size(size.width(), height))));
    ownSize.setOnAction(event -> ownSizeSwitched());
    editor.observe(
        state -> {
          List<String> names = state.snapshot().selected();
          scope.setText(
              names.size() > 1
                  ? Messages.of("inspector.several", names.size())
                  : String.join("", names));
          showRun(state);
          showOwnSize(state);
        });
  }

  static Section of(Editor editor) {
    return new FramesSection(editor).section;
  }

  private NumberField runField(String id, String prefix, ToIntBiFunction<Clip, SheetCells> value) {
    NumberField field = section.field(id, prefix);
    runFields.add(new RunField(id, field, value));
    return field;
  }

  private void showRun(EditorState state) {
    List<Clip> clips = state.snapshot().selectedClips();
    boolean allAreRuns =
        clips.stream()
            .allMatch(
                clip -> state.cellsOf(clip).map(cells -> Runs.isRun(clip, cells)).orElse(true));
    for (RunField each : runFields) {
      List<Integer> values = new ArrayList<>();
      for (Clip clip : clips) {
        state.cellsOf(clip).ifPresent(cells -> values.add(each.value().applyAsInt(clip, cells)));
      }
      if (allAreRuns) {
        each.field().showCommon(values);
      } else {
        boolean oneCount = each.id().equals("count") && values.size() == 1;
        String prompt = Messages.of(oneCount ? "field.customCount" : "field.custom", values.get(0));
        each.field().showPrompt(prompt, values.get(0));
      }
    }
  }

  private NumberField sizeField(String id, String prefix, ToIntFunction<Size> side) {
    NumberField field = section.field(id, prefix);
    editor.observe(
        state ->
            field.showCommon(
                state.snapshot().selectedClips().stream()
                    .map(Hotspots::frameSize)
                    .map(side::applyAsInt)
                    .toList()));
    return field;
  }

  private void moveStart(UnaryOperator<Rect> change) {
    edit(
        "edit.start",
        (clip, cells) ->
            Runs.withRun(
                unpacked(clip, cells),
                change.apply(Runs.start(clip, cells)),
                Math.max(1, clip.frames().size()),
                cells));
  }

  private void setCount(int count) {
    edit(
        "edit.count",
        (clip, cells) ->
            isPacked(clip, cells) && count > 0 && count <= clip.frames().size()
                ? clip.withFrames(clip.frames().subList(0, count))
                : Runs.withRun(unpacked(clip, cells), Runs.start(clip, cells), count, cells));
  }

  /** In an atlas or an animated file, what lies beside a frame is not the next one. */
  private boolean isPacked(Clip clip, SheetCells cells) {
    List<Sheet> sheets = editor.state().document().sheets();
    return clip.source() != null
        && !Runs.isRun(clip, cells)
        && clip.frames().stream().anyMatch(frame -> sheets.get(frame.sheet()).grid() == null);
  }

  private Clip unpacked(Clip clip, SheetCells cells) {
    if (isPacked(clip, cells)) {
      throw new FramewalkException(Messages.of("field.packed"));
    }
    return clip;
  }

  private void resize(UnaryOperator<Size> change) {
    edit(
        "edit.size",
        (clip, cells) ->
            Runs.withFrameSize(
                unpacked(clip, cells), change.apply(Runs.start(clip, cells).size()), cells));
  }

  /**
   * Ticking it only shows the fields; the clip has a size of its own once they differ from the
   * grid.
   */
  private void showOwnSize(EditorState state) {
    boolean differs =
        state.sheet().map(Sheet::grid).isPresent()
            && state
                .current()
                .filter(
                    clip ->
                        state
                            .cellsOf(clip)
                            .filter(
                                cells ->
                                    !Runs.start(clip, cells).size().equals(cells.grid().cellSize()))
                            .isPresent())
                .isPresent();
    ownSize.setSelected(
        differs || (ownSize.isSelected() && state.snapshot().selected().equals(selection)));
    selection = state.snapshot().selected();
    Controls.showIf(ownSize.isSelected(), sizeRow);
  }

  private void ownSizeSwitched() {
    if (!ownSize.isSelected()) {
      try {
        edit(
            "edit.size", (clip, cells) -> Runs.withFrameSize(clip, cells.grid().cellSize(), cells));
      } catch (FramewalkException refusal) {
        FieldProblem.report(ownSize, refusal.getMessage());
      }
    }
    showOwnSize(editor.state());
  }

  private void edit(String label, BiFunction<Clip, SheetCells, Clip> change) {
    EditorState state = editor.state();
    editor.editClips(
        Messages.of(label),
        clip -> state.cellsOf(clip).map(cells -> change.apply(clip, cells)).orElse(clip));
  }
}
