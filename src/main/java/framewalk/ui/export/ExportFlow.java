package framewalk.ui.export;

import framewalk.edit.PathEdits;
import framewalk.session.export.Exporting;
import framewalk.session.export.HandMadeFiles;
import framewalk.session.export.SavedExports;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.files.Choosers;
import framewalk.ui.files.SaveFlow;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.Window;

/** Opens the export dialog, and repeats the saved exports on a key or on every save. */
public final class ExportFlow {
  private static final int MOST_WARNINGS = 3;

  private final Workbench bench;
  private final Window owner;
  private final Choosers choosers;
  private final SaveFlow saving;
  private boolean repeating;
  private boolean repeatAgain;

  public ExportFlow(Workbench bench, Window owner, Choosers choosers, SaveFlow saving) {
    this.bench = bench;
    this.owner = owner;
    this.choosers = choosers;
    this.saving = saving;
  }

  public void declareActions() {
    Actions actions = bench.actions();
    actions
        .add(MenuSection.EXPORT, "export", this::openDialog)
        .keys("Shortcut+E")
        .when(() -> !bench.state().document().clips().isEmpty());
    actions
        .add(MenuSection.EXPORT, "repeat-exports", this::repeat)
        .keys("Shortcut+Shift+X")
        .when(this::hasSavedExports);
    // For this document only: one from someone else must not write files merely by being open.
    BooleanProperty automatic = new SimpleBooleanProperty();
    actions.addSwitch(MenuSection.EXPORT, "auto-export", automatic).when(this::hasSavedExports);
    bench.whenAnotherOpens(() -> automatic.set(false));
    bench
        .editor()
        .addFileListener(
            () -> {
              if (automatic.get() && hasSavedExports()) {
                repeatSaved();
              }
            });
    bench.jobs().addListener(this::repeatIfAsked);
  }

  private boolean hasSavedExports() {
    return !bench.state().document().exports().isEmpty();
  }

  private void openDialog() {
    saving.confirmTyping();
    new ExportDialog(bench, owner, choosers, saving.homeFolder(), this::announce).show();
  }

  private void repeat() {
    saving.confirmTyping();
    repeatSaved();
  }

  /** One at a time, so that an older export never lands on a newer. */
  private void repeatSaved() {
    repeatAgain = repeating;
    if (repeating) {
      return;
    }
    run(Exporting.of(bench.state()));
  }

  private void run(Exporting exporting) {
    bench
        .jobs()
        .start(
            Messages.of("job.exporting"),
            progress -> exporting.run(SavedExports.of(exporting.document()), progress),
            this::announce,
            refusal ->
                ReplaceQuestion.ask(
                    owner,
                    HandMadeFiles.behind(refusal).orElseThrow(() -> refusal),
                    this::openDialog,
                    file -> run(exporting.replacing(file))));
    repeating = true;
  }

  private void repeatIfAsked() {
    if (repeating && bench.jobs().progress().isEmpty()) {
      repeating = false;
      if (repeatAgain && hasSavedExports()) {
        Platform.runLater(this::repeatSaved);
      }
    }
  }

  private void announce(Exporting.Report report) {
    String folders =
        report.written().stream()
            .map(file -> PathEdits.folderOf(file).toString())
            .distinct()
            .collect(Collectors.joining(", "));
    String done =
        report.written().isEmpty()
            ? Messages.of("notice.exportedNothing")
            : Messages.of(
                "notice.exported", Messages.count("files", report.written().size()), folders);
    Stream<String> warnings = Messages.firstSentences(report.warnings(), MOST_WARNINGS);
    NoticeAction[] copy =
        report.loader().isEmpty()
            ? new NoticeAction[0]
            : new NoticeAction[] {
              new NoticeAction(
                  Messages.of("export.copyLoader"), () -> LoaderBox.copy(report.loader()))
            };
    bench
        .notices()
        .report(
            report.warnings().isEmpty() ? Notices.Kind.INFO : Notices.Kind.WARNING,
            Stream.concat(Stream.of(done), warnings).collect(Collectors.joining(" ")),
            copy);
  }
}
