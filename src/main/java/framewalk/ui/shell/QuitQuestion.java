package framewalk.ui.shell;

import framewalk.ui.control.NoticeAction;
import framewalk.ui.files.Questions;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.stream.Collectors;
import javafx.stage.Window;

/** Asks once about all that is unsaved, before the window closes. */
record QuitQuestion(Window window, Tabs tabs, Runnable quit) {
  private static final int MOST_LISTED = 12;

  /** Quits at once if all is saved. A save that fails or is cancelled ends the attempt. */
  void ask() {
    tabs.current().ifPresent(shown -> shown.saving.confirmTyping());
    List<DocumentTab> unsaved = tabs.all().stream().filter(tab -> tab.state().isDirty()).toList();
    if (unsaved.isEmpty()) {
      quit.run();
      return;
    }
    boolean one = unsaved.size() == 1;
    Questions.ask(
        window,
        one
            ? Messages.of("ask.save", unsaved.get(0).state().fileName())
            : Messages.of("ask.saveAll", unsaved.size()),
        (one ? "" : listOf(unsaved) + "\n\n") + Messages.of("ask.saveDetail"),
        new NoticeAction(Messages.of(one ? "action.save" : "ask.saveThemAll"), () -> save(unsaved)),
        new NoticeAction(Messages.of("ask.discard"), quit));
  }

  private static String listOf(List<DocumentTab> unsaved) {
    int more = unsaved.size() - MOST_LISTED;
    return unsaved.stream()
            .limit(MOST_LISTED)
            .map(tab -> "•  " + tab.state().fileName())
            .collect(Collectors.joining("\n"))
        + (more > 0 ? "\n" + Messages.of("ask.andMore", more) : "");
  }

  /** Each is shown as it is saved, so that a question or a failure is about the art in view. */
  private void save(List<DocumentTab> unsaved) {
    if (unsaved.isEmpty()) {
      ask();
    } else {
      tabs.select(unsaved.get(0));
      unsaved.get(0).saving.save(() -> save(unsaved.subList(1, unsaved.size())));
    }
  }
}
