package framewalk.session.wall;

import framewalk.analysis.check.Checks;
import framewalk.model.FramewalkException;
import framewalk.session.export.HandMadeFiles;
import framewalk.session.open.LoadedDocument;
import framewalk.session.pack.PackEntry;
import framewalk.session.pack.PackExport;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Slow work on many cards. A card that fails does not stop the others. */
public final class CardJobs {
  record Outcome<T>(Map<Card, T> results, List<WallReport.Line> failures) {}

  private CardJobs() {}

  /** Stills are passed over. */
  static <T> Outcome<T> each(List<Card> chosen, DoubleConsumer progress, Function<Card, T> work) {
    Outcome<T> outcome = new Outcome<>(new LinkedHashMap<>(), new ArrayList<>());
    List<Card> cards =
        chosen.stream().filter(card -> card.entry().kind() != PackEntry.Kind.STILL).toList();
    for (int done = 0; done < cards.size(); done++) {
      Cancellation.stopIfInterrupted();
      Card card = cards.get(done);
      try {
        outcome.results().put(card, work.apply(card));
      } catch (FramewalkException e) {
        outcome.failures().add(WallReport.Line.failure(card, e.getMessage()));
      }
      progress.accept((done + 1.0) / cards.size());
    }
    return outcome;
  }

  /** Looks for faults in every clip. */
  public static WallReport check(List<Card> cards, DoubleConsumer progress) {
    Outcome<List<WallReport.Line>> checked = each(cards, progress, CardJobs::faultsIn);
    List<WallReport.Line> lines = new ArrayList<>(checked.failures());
    checked.results().values().forEach(lines::addAll);
    return new WallReport(WallReport.Job.CHECK, checked.results().size(), lines);
  }

  /** {@code all} are the pack's cards, so that each gets the same folder whichever are chosen. */
  public static WallReport export(
      PackExport export, List<Card> chosen, List<Card> all, DoubleConsumer progress) {
    List<PackExport.Result> results =
        export.run(Card.entriesOf(chosen), Card.entriesOf(all), PackEntry::load, progress);
    List<WallReport.Line> lines = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      Card card = chosen.get(i);
      Optional.ofNullable(results.get(i).problem())
          .ifPresent(problem -> lines.add(WallReport.Line.failure(card, textOf(problem))));
      Stream.concat(
              card.entry().warnings().stream(),
              Stream.ofNullable(results.get(i).report())
                  .flatMap(report -> report.warnings().stream()))
          .forEach(
              warning ->
                  lines.add(
                      new WallReport.Line(card, /* isError= */ false, warning, Optional.empty())));
    }
    lines.sort(Comparator.comparing(line -> !line.isError()));
    int done = (int) results.stream().filter(result -> result.problem() == null).count();
    return new WallReport(WallReport.Job.EXPORT, done, export.output().toString(), lines);
  }

  /** The window has no {@code --force}. */
  private static String textOf(FramewalkException problem) {
    return HandMadeFiles.behind(problem)
        .map(
            file ->
                file
                    + ": this file is not an earlier export, so it was kept; open the card and export it alone to replace it")
        .orElse(problem.getMessage());
  }

  private static List<WallReport.Line> faultsIn(Card card) {
    LoadedDocument loaded = card.entry().load().upToDate();
    loaded.requireImages();
    return Stream.concat(
            loaded.images().skinWarnings().stream()
                .map(
                    warning ->
                        new WallReport.Line(card, /* isError= */ false, warning, Optional.empty())),
            Checks.of(loaded.document(), loaded.pictures()).stream()
                .map(
                    fault ->
                        new WallReport.Line(
                            card, fault.rule().isError(), fault.message(), Optional.of(fault))))
        .toList();
  }
}
