package framewalk.ui.shell;

import framewalk.session.Program;
import framewalk.session.editor.EditorState;
import framewalk.session.recovery.AbandonedWork;
import framewalk.session.recovery.PackCopy;
import framewalk.task.Jobs;
import framewalk.ui.control.Controls;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.files.Questions;
import framewalk.ui.theme.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Offers the unsaved work that a crash left, and restores each document to a tab. */
final class RecoveryOffer {
  private static final String TOPIC = "recovery";

  private final Program program;
  private final WindowServices window;
  private final Tabs tabs;
  private final Jobs jobs;
  private final Notices notices;
  private final List<AbandonedWork> offered = new ArrayList<>();

  RecoveryOffer(Program program, WindowServices window, Tabs tabs, Jobs jobs, Notices notices) {
    this.program = program;
    this.window = window;
    this.tabs = tabs;
    this.jobs = jobs;
    this.notices = notices;
  }

  void start() {
    jobs.inTurn(
        () -> AbandonedWork.claimAll(program.home()),
        found -> {
          offered.addAll(found);
          show();
        },
        () -> {});
  }

  /** What is still on offer is offered again at the next start. */
  void stop() {
    offered.forEach(work -> jobs.write(work::leave, () -> {}));
  }

  private void show() {
    if (offered.isEmpty()) {
      notices.withdraw(TOPIC);
      return;
    }
    notices.offer(
        TOPIC,
        Messages.of("notice.abandoned", names()),
        List.copyOf(offered),
        () ->
            List.of(
                Controls.button(
                    "restore",
                    Messages.of("notice.restore"),
                    () -> List.copyOf(offered).forEach(this::restore)),
                Controls.button("discard", Messages.of("notice.discard"), this::askToDiscard)));
  }

  private String names() {
    return offered.stream().map(AbandonedWork::name).collect(Collectors.joining(", "));
  }

  private void restore(AbandonedWork work) {
    work.pack().ifPresentOrElse(copy -> restorePack(work, copy), () -> restoreDocument(work));
  }

  private void restorePack(AbandonedWork work, PackCopy copy) {
    offered.remove(work);
    PackTab tab = new PackTab(program, window, tabs, copy.folder(), copy.entries());
    tab.recovery.adopt(work);
    tabs.all().stream()
        .filter(open -> open.files().equals(tab.files()))
        .findFirst()
        .ifPresentOrElse(open -> tabs.replace(open, tab), () -> tabs.add(tab));
    show();
  }

  /** One that cannot be opened stays on offer. */
  private void restoreDocument(AbandonedWork work) {
    jobs.start(
        Messages.of("job.opening", work.name()),
        progress -> work.open(),
        state -> {
          if (offered.remove(work)) {
            DocumentTab tab = new DocumentTab(program, window, state, List.of());
            tab.session.recovery().adopt(work);
            tabs.documents().stream()
                .filter(open -> isSameCharacter(open.state(), state))
                .findFirst()
                .ifPresentOrElse(open -> tabs.replace(open, tab), () -> tabs.add(tab));
            show();
          }
        });
  }

  private static boolean isSameCharacter(EditorState one, EditorState other) {
    return Objects.equals(one.file(), other.file())
        && one.name().equals(other.name())
        && one.images().folder().equals(other.images().folder());
  }

  private void askToDiscard() {
    Questions.ask(
        window.stage(),
        Messages.of("ask.discardWork", names()),
        Messages.of("ask.discardWorkDetail"),
        new NoticeAction(
            Messages.of("notice.discard"),
            () -> {
              offered.forEach(work -> jobs.write(work::discard, () -> {}));
              offered.clear();
              show();
            }));
  }
}
