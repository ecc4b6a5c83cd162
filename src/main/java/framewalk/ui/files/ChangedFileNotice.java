package framewalk.ui.files;

import framewalk.session.disk.DiskChange;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.FileSync;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.theme.Messages;

/** Offers the choices when someone else changes the clip file and it cannot simply be loaded. */
public record ChangedFileNotice(FileSync sync, Notices notices, SaveFlow saving) {
  private static final String TOPIC = "changed-on-disk";

  public void show(EditorState state) {
    DiskChange change = state.disk().change();
    if (change == null) {
      notices.withdraw(TOPIC);
      notices.allow(TOPIC);
    } else if (change.isRemoval()) {
      warn(
          Messages.of("notice.removed", state.fileName()),
          new NoticeAction(Messages.of("action.save"), () -> saving.save(() -> {})));
    } else if (change.problem() != null) {
      warn(Messages.of("notice.spoilt", change.problem()));
    } else {
      warn(
          Messages.of("notice.changed", state.fileName()),
          new NoticeAction(Messages.of("notice.takeTheirs"), sync::takeTheirs),
          new NoticeAction(Messages.of("notice.keepOurs"), sync::keepOurs),
          new NoticeAction(Messages.of("notice.saveOursAs"), () -> saving.saveAs(() -> {})));
    }
  }

  private void warn(String text, NoticeAction... choices) {
    notices.advise(TOPIC, Notices.Kind.WARNING, text, choices);
  }
}
