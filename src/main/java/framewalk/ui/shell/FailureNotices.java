package framewalk.ui.shell;

import framewalk.files.FileProblems;
import framewalk.model.FramewalkException;
import framewalk.session.Program;
import framewalk.ui.control.Notices;
import framewalk.ui.theme.Messages;
import java.util.function.Consumer;

/** Shows a failure in a bar. The documents are kept whatever it is. */
final class FailureNotices {
  private FailureNotices() {}

  static void report(Throwable failure, Notices notices, Program program) {
    Consumer<String> say = text -> notices.report(Notices.Kind.ERROR, text);
    if (failure instanceof FramewalkException problem) {
      say.accept(problem.getMessage() + ".");
    } else if (FileProblems.isOutOfMemory(failure)) {
      say.accept(Messages.of("notice.outOfMemory"));
    } else {
      program
          .newJobs(again -> say.accept(Messages.of("notice.bug", failure.toString())))
          .quietly(
              () -> program.home().logBug(failure),
              where -> say.accept(Messages.of("notice.bug", where)),
              () -> {});
    }
  }
}
