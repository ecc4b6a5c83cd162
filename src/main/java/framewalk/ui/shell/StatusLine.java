package framewalk.ui.shell;

import atlantafx.base.theme.Styles;
import framewalk.edit.PathEdits;
import framewalk.model.Clip;
import framewalk.playback.Schedule;
import framewalk.session.editor.EditorState;
import framewalk.task.Jobs;
import framewalk.ui.control.Controls;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.material2.Material2AL;

/** The line at the foot of the window: the sheet, the clip's length, and work under way. */
final class StatusLine {
  private final HBox line;

  StatusLine(Workbench bench) {
    Label facts = Controls.label("");
    facts.setId("status");
    Label job = Controls.label("");
    ProgressBar bar = new ProgressBar(0);
    bar.getStyleClass().add(Styles.SMALL);
    Button cancel = Controls.tool("cancel-job", Material2AL.CLOSE, bench.jobs()::cancel);
    Label saved = Controls.whole("", "saved");
    saved.setId("saved");

    line = Controls.row("status-line", facts, Controls.spring(), job, bar, cancel, saved);
    Runnable showJob =
        () -> {
          Optional<Jobs.Progress> progress = bench.jobs().progress();
          Controls.showIf(progress.isPresent(), job, bar, cancel);
          job.setText(progress.map(Jobs.Progress::label).orElse(""));
          // An indeterminate bar animates even while it is hidden.
          bar.setProgress(progress.map(Jobs.Progress::fraction).orElse(0.0));
        };
    bench.jobs().addListener(showJob);
    showJob.run();
    bench.observe(
        state -> {
          facts.setText(factsOf(state));
          saved.setText(savedText(state));
          saved.pseudoClassStateChanged(Styles.STATE_WARNING, state.isDirty());
        });
  }

  Node node() {
    return line;
  }

  private static String savedText(EditorState state) {
    if (!state.isOpen()) {
      return "";
    }
    return Messages.of(
        state.isDirty() ? "status.unsaved" : state.file() == null ? "status.new" : "status.saved");
  }

  private static String factsOf(EditorState state) {
    List<String> facts = new ArrayList<>();
    state
        .sheet()
        .ifPresent(
            sheet ->
                facts.add(
                    PathEdits.fileName(sheet.image())
                        + state.cutSheet().map(cut -> "  " + cut.picture().size()).orElse("")));
    state
        .cutSheet()
        .filter(cut -> cut.cells().count() > 1)
        .ifPresent(
            cut ->
                facts.add(
                    Messages.of(
                        "status.cells", cut.columns(), cut.rows(), cut.cells().grid().cellSize())));
    state
        .current()
        .ifPresent(
            clip ->
                facts.add(
                    Messages.of(
                        clip.mode().loop() ? "status.cycle" : "status.once",
                        Math.round(Schedule.of(clip).passNanos() / 1e6))));
    state
        .current()
        .map(Clip::source)
        .ifPresent(
            source -> facts.add(Messages.of("status.follows", PathEdits.fileName(source.file()))));
    state.materials().outdated().stream()
        .limit(1)
        .forEach(file -> facts.add(Messages.of("status.waiting", PathEdits.fileName(file))));
    return String.join("   ·   ", facts);
  }
}
