package framewalk.ui.layout;

import framewalk.analysis.Picture;
import framewalk.edit.PathEdits;
import framewalk.model.Clip;
import framewalk.model.Sheet;
import framewalk.session.CastCommands;
import framewalk.session.ClipCommands;
import framewalk.session.EditorState;
import framewalk.session.Latest;
import framewalk.session.SheetCommands;
import framewalk.session.Snapshot;
import framewalk.slicing.ClipNames;
import framewalk.slicing.Regrouping;
import framewalk.ui.kit.Choice;
import framewalk.ui.kit.Notices;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Offers to join rows that are one animation, or to take a standing pose out of a cycle. */
final class RegroupingOffer {
  private static final String TOPIC = "regrouping";

  private record Question(List<Clip> rows, Picture picture, String name) {}

  private final Workbench bench;
  private final Latest<Question, Optional<Regrouping>> answers;

  RegroupingOffer(Workbench bench) {
    this.bench = bench;
    answers =
        new Latest<>(
            bench.jobs(),
            asked -> Regrouping.of(asked.rows(), asked.picture().pixels(), asked.name()));
    answers.addListener(this::show);
    bench.editor().addListener(this::show);
  }

  private void show() {
    questionOf(bench.state())
        .flatMap(answers::ask)
        .flatMap(found -> found)
        .ifPresentOrElse(
            found -> {
              String key = "offer." + found.kind().name().toLowerCase(Locale.ROOT);
              bench
                  .notices()
                  .advise(
                      TOPIC,
                      Notices.Kind.INFO,
                      Words.of(key),
                      new Choice(Words.of(key + ".do"), () -> apply(Words.of(key + ".do"))));
            },
            () -> bench.notices().withdraw(TOPIC));
  }

  private static Optional<Question> questionOf(EditorState state) {
    boolean plainRows =
        state.document().sheets().size() == 1
            && state.sheet().map(Sheet::grid).isPresent()
            && SheetCommands.isAllGuessed(state)
            && CastCommands.directed(state.snapshot()).isEmpty();
    return state
        .cutSheet()
        .filter(sheet -> plainRows)
        .map(
            sheet ->
                new Question(
                    state.document().clips(),
                    sheet.picture(),
                    ClipNames.fromFile(PathEdits.fileName(state.sheet().orElseThrow().image()))));
  }

  private void apply(String label) {
    Snapshot now = bench.state().snapshot();
    questionOf(bench.state())
        .flatMap(answers::ask)
        .flatMap(found -> found)
        .ifPresent(
            found ->
                bench
                    .editor()
                    .apply(label, state -> ClipCommands.add(now, found.clips(), now.drafts())));
  }
}
