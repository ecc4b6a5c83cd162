package framewalk.ui.files;

import framewalk.session.disk.DiskChange;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.FileSync;
import framewalk.session.recovery.Recovery;
import framewalk.ui.control.Controls;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/** Keeps an eye on the disk: follows changed files, and offers what cannot be followed unasked. */
public final class DiskFlow {
  /** Leaves most of half a second for decoding and drawing. */
  private static final long CHECK_MILLIS = 120;

  private static final String CHANGED = "changed-on-disk";
  private static final String RECOVERY = "recovery";

  private final Workbench bench;
  private final OpenFlow files;
  private final SaveFlow saving;
  private final Recovery recovery;
  private final ReloadNotices reloads;
  private boolean stopped;
  private final Timer timer = new Timer("framewalk-watch", /* isDaemon= */ true);

  public DiskFlow(
      Workbench bench, OpenFlow files, SaveFlow saving, Recovery recovery, ReloadNotices reloads) {
    this.reloads = reloads;
    this.bench = bench;
    this.files = files;
    this.saving = saving;
    this.recovery = recovery;
    bench.observe(
        state -> {
          offerChange(state);
          offerRecovery();
        });
  }

  /** The timer is not JavaFX's, which would keep the window drawing while it is idle. */
  public void start() {
    recovery.findAbandoned(this::offerRecovery);
    AtomicBoolean waiting = new AtomicBoolean();
    Runnable check =
        () -> {
          waiting.set(false);
          if (!stopped) {
            bench.editor().checkFiles();
            recovery.check();
            reloads.check();
          }
        };
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            if (!waiting.getAndSet(true)) {
              Platform.runLater(check);
            }
          }
        },
        CHECK_MILLIS,
        CHECK_MILLIS);
  }

  public void stop() {
    stopped = true;
    timer.cancel();
  }

  private void offerChange(EditorState state) {
    DiskChange change = state.disk().change();
    Notices notices = bench.notices();
    FileSync sync = bench.editor().sync();
    if (change == null) {
      notices.withdraw(CHANGED);
      notices.allow(CHANGED);
    } else if (change.isRemoval()) {
      notices.advise(
          CHANGED,
          Notices.Kind.WARNING,
          Messages.of("notice.removed", state.fileName()),
          new NoticeAction(Messages.of("action.save"), () -> saving.save(() -> {})));
    } else if (change.problem() != null) {
      notices.advise(CHANGED, Notices.Kind.WARNING, Messages.of("notice.spoilt", change.problem()));
    } else {
      notices.advise(
          CHANGED,
          Notices.Kind.WARNING,
          Messages.of("notice.changed", state.fileName()),
          new NoticeAction(Messages.of("notice.takeTheirs"), sync::takeTheirs),
          new NoticeAction(Messages.of("notice.keepOurs"), sync::keepOurs),
          new NoticeAction(Messages.of("notice.saveOursAs"), () -> saving.saveAs(() -> {})));
    }
  }

  private void offerRecovery() {
    recovery
        .abandoned()
        .ifPresentOrElse(
            work ->
                bench
                    .notices()
                    .offer(
                        RECOVERY,
                        Messages.of("notice.abandoned", work.name()),
                        work,
                        () ->
                            List.of(
                                Controls.button(
                                    "restore", Messages.of("notice.restore"), () -> restore(work)),
                                Controls.button(
                                    "discard",
                                    Messages.of("notice.discard"),
                                    () -> discard(work)))),
            () -> bench.notices().withdraw(RECOVERY));
  }

  private void restore(Recovery.Abandoned work) {
    files.load(work.name(), () -> Recovery.open(work), opened -> recovery.restore(work, opened));
  }

  private void discard(Recovery.Abandoned work) {
    saving.ask(
        Messages.of("ask.discardWork", work.name()),
        Messages.of("ask.discardWorkDetail"),
        new NoticeAction(
            Messages.of("notice.discard"),
            () -> {
              recovery.discard(work);
              offerRecovery();
            }));
  }
}
