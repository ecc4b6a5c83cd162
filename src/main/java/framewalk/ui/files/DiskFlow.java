package framewalk.ui.files;

import framewalk.session.DiskChange;
import framewalk.session.EditorState;
import framewalk.session.FileSync;
import framewalk.session.Recovery;
import framewalk.ui.kit.Choice;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Notices;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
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
          Words.of("notice.removed", state.fileName()),
          new Choice(Words.of("action.save"), () -> saving.save(() -> {})));
    } else if (change.problem() != null) {
      notices.advise(CHANGED, Notices.Kind.WARNING, Words.of("notice.spoilt", change.problem()));
    } else {
      notices.advise(
          CHANGED,
          Notices.Kind.WARNING,
          Words.of("notice.changed", state.fileName()),
          new Choice(Words.of("notice.takeTheirs"), sync::takeTheirs),
          new Choice(Words.of("notice.keepOurs"), sync::keepOurs),
          new Choice(Words.of("notice.saveOursAs"), () -> saving.saveAs(() -> {})));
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
                        Words.of("notice.abandoned", work.name()),
                        work,
                        () ->
                            List.of(
                                Controls.button(
                                    "restore", Words.of("notice.restore"), () -> restore(work)),
                                Controls.button(
                                    "discard", Words.of("notice.discard"), () -> discard(work)))),
            () -> bench.notices().withdraw(RECOVERY));
  }

  private void restore(Recovery.Abandoned work) {
    files.load(work.name(), () -> Recovery.open(work), opened -> recovery.restore(work, opened));
  }

  private void discard(Recovery.Abandoned work) {
    saving.ask(
        Words.of("ask.discardWork", work.name()),
        Words.of("ask.discardWorkDetail"),
        new Choice(
            Words.of("notice.discard"),
            () -> {
              recovery.discard(work);
              offerRecovery();
            }));
  }
}
