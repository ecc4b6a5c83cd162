package framewalk.ui.layout;

import framewalk.session.commands.ClipCommands;
import framewalk.session.commands.SheetCommands;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.slicing.layout.Regrouping;
import framewalk.task.LatestResultJob;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.Locale;
import java.util.Optional;

/** Offers to join rows that are one animation, or to take a standing pose out of a cycle. */
final class RegroupingOffer {
  private static final String TOPIC = "regrouping";

  private final Workbench bench;
  private final LatestResultJob<EditorState, Optional<Regrouping>> answers;

  RegroupingOffer(Workbench bench) {
    this.bench = bench;
    answers = new LatestResultJob<>(bench.jobs(), SheetCommands::regroupingOf);
    answers.addListener(this::show);
    bench.editor().addListener(this::show);
  }

  /**
   * The bar stays as it is until the answer for the latest state is in, so that it never blinks.
   */
  private void show() {
    if (!SheetCommands.isAllGuessed(bench.state())) {
      bench.notices().withdraw(TOPIC);
      return;
    }
    answers
        .ask(bench.state())
        .ifPresent(
            answer -> answer.ifPresentOrElse(this::offer, () -> bench.notices().withdraw(TOPIC)));
  }

  private void offer(Regrouping found) {
    String key = "offer." + found.kind().name().toLowerCase(Locale.ROOT);
    String label = Messages.of(key + ".do");
    bench
        .notices()
        .advise(
            TOPIC,
            Notices.Kind.INFO,
            Messages.of(key),
            new NoticeAction(label, () -> apply(label)));
  }

  private void apply(String label) {
    Snapshot now = bench.state().snapshot();
    answers
        .ask(bench.state())
        .flatMap(answer -> answer)
        .ifPresent(
            found ->
                bench
                    .editor()
                    .apply(label, state -> ClipCommands.add(now, found.clips(), now.drafts())));
  }
}
