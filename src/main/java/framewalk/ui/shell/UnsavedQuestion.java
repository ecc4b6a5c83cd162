package framewalk.ui.shell;

import framewalk.ui.control.NoticeAction;
import framewalk.ui.files.Questions;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.stream.Collectors;
import javafx.stage.Window;

/** Asks once about all that is unsaved in some tabs, before they close. */
record UnsavedQuestion(Window window, Tabs tabs) {
  private static final int MOST_LISTED = 12;

  void close(WindowTab tab) {
    if (tab.isDirty()) {
      tabs.select(tab);
    }
    ask(List.of(tab), () -> tabs.close(tab));
  }

  /** Goes on at once if all is saved. A save that fails or is cancelled ends the attempt. */
  void ask(List<WindowTab> closing, Runnable next) {
    tabs.current().ifPresent(WindowTab::confirmTyping);
    List<WindowTab> exporting = closing.stream().filter(UnsavedQuestion::isExporting).toList();
    if (!exporting.isEmpty()) {
      Runnable stop =
          () -> {
            exporting.forEach(tab -> tab.jobs().cancel());
            ask(closing, next);
          };
      Questions.ask(
          window,
          Messages.of("ask.stopExport", exporting.get(0).name()),
          Messages.of("ask.stopExportDetail"),
          new NoticeAction(Messages.of("ask.stopIt"), stop));
      return;
    }
    List<WindowTab> unsaved = closing.stream().filter(WindowTab::isDirty).toList();
    if (unsaved.isEmpty()) {
      next.run();
      return;
    }
    boolean one = unsaved.size() == 1;
    Questions.ask(
        window,
        one
            ? Messages.of("ask.save", unsaved.get(0).title())
            : Messages.of("ask.saveAll", unsaved.size()),
        (one ? "" : listOf(unsaved) + "\n\n") + Messages.of("ask.saveDetail"),
        new NoticeAction(
            Messages.of(one ? "action.save" : "ask.saveThemAll"),
            () -> save(unsaved, () -> ask(closing, next))),
        new NoticeAction(Messages.of("ask.discard"), next));
  }

  private static boolean isExporting(WindowTab tab) {
    return tab.jobs()
        .progress()
        .filter(job -> job.label().equals(Messages.of("job.exporting")))
        .isPresent();
  }

  private static String listOf(List<WindowTab> unsaved) {
    int more = unsaved.size() - MOST_LISTED;
    return unsaved.stream()
            .limit(MOST_LISTED)
            .map(tab -> "•  " + tab.title())
            .collect(Collectors.joining("\n"))
        + (more > 0 ? "\n" + Messages.of("ask.andMore", more) : "");
  }

  /** Each is shown as it is saved, so that a question or a failure is about the art in view. */
  private void save(List<WindowTab> unsaved, Runnable whenSaved) {
    if (unsaved.isEmpty()) {
      whenSaved.run();
    } else {
      tabs.select(unsaved.get(0));
      unsaved.get(0).save(() -> save(unsaved.subList(1, unsaved.size()), whenSaved));
    }
  }
}
