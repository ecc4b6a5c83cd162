package framewalk.ui.layout;

import framewalk.session.ClipCommands;
import framewalk.session.EditorState;
import framewalk.session.Latest;
import framewalk.session.SheetCommands;
import framewalk.session.Snapshot;
import framewalk.slicing.Regrouping;
import framewalk.ui.kit.Choice;
import framewalk.ui.kit.Notices;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.Locale;
import java.util.Optional;

/** Offers to join rows that are one animation, or to take a standing pose out of a cycle. */
final class RegroupingOffer {
  private static final String TOPIC = "regrouping";

  private final Workbench bench;
  private final Latest<EditorState, Optional<Regrouping>> answers;

  RegroupingOffer(Workbench bench) {
    this.bench = bench;
    answers = new Latest<>(bench.jobs(), SheetCommands::regroupingOf);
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
    String label = Words.of(key + ".do");
    bench
        .notices()
        .advise(TOPIC, Notices.Kind.INFO, Words.of(key), new Choice(label, () -> apply(label)));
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
