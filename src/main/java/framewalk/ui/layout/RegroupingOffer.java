package framewalk.ui.layout;

import framewalk.session.commands.ClipCommands;
import framewalk.session.commands.SheetCommands;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.slicing.layout.Regrouping;
import framewalk.task.Jobs;
import framewalk.task.LatestResultJob;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.theme.Messages;
import java.util.Locale;
import java.util.Optional;

/** Offers to join rows that are one animation, or to take a standing pose out of a cycle. */
final class RegroupingOffer {
  private static final String TOPIC = "regrouping";

  private final Editor editor;
  private final Notices notices;
  private final LatestResultJob<EditorState, Optional<Regrouping>> answers;

  RegroupingOffer(Editor editor, Jobs jobs, Notices notices) {
    this.editor = editor;
    this.notices = notices;
    answers = new LatestResultJob<>(jobs, SheetCommands::regroupingOf);
    answers.addListener(this::show);
    editor.addListener(this::show);
  }

  /**
   * The bar stays as it is until the answer for the latest state is in, so that it never blinks.
   */
  private void show() {
    if (!SheetCommands.isAllGuessed(editor.state())) {
      notices.withdraw(TOPIC);
      return;
    }
    answers
        .ask(editor.state())
        .ifPresent(answer -> answer.ifPresentOrElse(this::offer, () -> notices.withdraw(TOPIC)));
  }

  private void offer(Regrouping found) {
    String key = "offer." + found.kind().name().toLowerCase(Locale.ROOT);
    String label = Messages.of(key + ".do");
    notices.advise(
        TOPIC, Notices.Kind.INFO, Messages.of(key), new NoticeAction(label, () -> apply(label)));
  }

  private void apply(String label) {
    Snapshot now = editor.state().snapshot();
    answers
        .ask(editor.state())
        .flatMap(answer -> answer)
        .ifPresent(
            found ->
                editor.apply(label, state -> ClipCommands.add(now, found.clips(), now.drafts())));
  }
}
