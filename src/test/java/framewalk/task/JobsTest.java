package framewalk.task;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.session.assets.SheetImages;
import framewalk.session.export.ExportPlan;
import framewalk.session.export.Exporting;
import framewalk.testing.Art;
import framewalk.testing.Desk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobsTest {
  private final Desk desk = new Desk();
  private final Jobs jobs = desk.jobs;
  private final List<String> results = new ArrayList<>();

  @Test
  void workShowsProgressUntilItsResultArrives() {
    jobs.start(
        "Export",
        progress -> {
          progress.accept(0.5);
          return "done";
        },
        results::add);
    assertThat(jobs.progress()).contains(new Jobs.Progress("Export", -1));
    desk.runNext();
    desk.runNext();
    assertThat(jobs.progress()).contains(new Jobs.Progress("Export", 0.5));
    desk.runAll();
    assertThat(jobs.progress()).isEmpty();
    assertThat(results).containsExactly("done");
  }

  @Test
  void workCancelledBeforeItStartsNeverRuns() {
    jobs.start("First", progress -> results.add("first"), done -> {}).run();
    jobs.start("Second", progress -> results.add("second"), done -> {});
    desk.runAll();
    assertThat(results).containsExactly("second");
  }

  @Test
  void aResultOnItsWayIsDroppedByACancel() {
    jobs.start("Open", progress -> "late", results::add);
    desk.runNext();
    jobs.cancel();
    desk.runAll();
    assertThat(results).isEmpty();
    assertThat(jobs.progress()).isEmpty();
  }

  @Test
  void aCancelledExportWritesNothingAndIsNoFailure(@TempDir Path folder) {
    Art.write(folder.resolve("sheet.png"), Art.numbered(32, 8));
    Document document = documentOf(clipOf(4));
    SheetImages images = new SheetImages(folder).loadedFor(document);
    jobs.start(
        "Export",
        progress ->
            new Exporting("a", document, images, Set.of(), file -> false)
                .run(
                    List.of(
                        new ExportPlan(
                            ExportFormat.FRAMES, folder.toString(), ExportOptions.DEFAULT)),
                    fraction -> jobs.cancel()),
        report -> results.add("done"));
    try {
      desk.runAll();
    } finally {
      Thread.interrupted();
    }
    assertThat(results).isEmpty();
    assertThat(desk.failures).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("sheet.png");
  }

  @Test
  void whateverTheWorkThrowsIsReportedAndEndsItsProgress() {
    RuntimeException refusal = new FramewalkException("no");
    Error bug = new StackOverflowError();
    jobs.start(
        "Open",
        progress -> {
          throw refusal;
        },
        done -> {});
    jobs.start(
        "Open",
        progress -> {
          throw bug;
        },
        done -> {});
    desk.runAll();
    assertThat(desk.failures).containsExactly(refusal, bug);
    assertThat(jobs.progress()).isEmpty();
  }
}
