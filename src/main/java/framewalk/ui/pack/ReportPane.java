package framewalk.ui.pack;

import atlantafx.base.theme.Styles;
import framewalk.analysis.check.Finding;
import framewalk.session.wall.Card;
import framewalk.session.wall.Wall;
import framewalk.session.wall.WallReport;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Lists what came of a job on many cards, beside the wall. A line opens its card. */
final class ReportPane {
  private final Wall wall;
  private final CardOpener opener;
  private final Label summary = Controls.paragraph("");
  private final Label title = Controls.label("", "card-title");
  private final ListView<WallReport.Line> lines = new ListView<>();
  private final VBox pane;
  private Optional<WallReport> shown = Optional.empty();

  ReportPane(Wall wall, Actions actions, CardOpener opener) {
    this.wall = wall;
    this.opener = opener;
    Action close =
        actions
            .add(MenuSection.PANES, "close-report", () -> wall.setReport(Optional.empty()))
            .keys("Shift+F8")
            .icon(Material2AL.CLOSE)
            .when(() -> wall.report().isPresent());
    summary.setId("report-summary");
    lines.setId("report");
    lines.setCellFactory(list -> new LineCell());
    Controls.keepKeys(
        lines,
        Set.of(
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN,
            KeyCode.ENTER,
            KeyCode.ESCAPE));
    lines.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    VBox.setVgrow(lines, Priority.ALWAYS);
    pane =
        Controls.column(
            "report-pane",
            Controls.row("card-header", title, Controls.spring(), close.iconButton()),
            summary,
            lines);
    Controls.showIf(false, pane);
    wall.addListener(this::refresh);
  }

  private void keyPressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      wall.setReport(Optional.empty());
    } else if (event.getCode() == KeyCode.ENTER) {
      lines.getSelectionModel().getSelectedItems().forEach(this::open);
    }
  }

  private void refresh() {
    if (wall.report().equals(shown)) {
      return;
    }
    shown = wall.report();
    Controls.showIf(shown.isPresent(), pane);
    lines.getItems().setAll(shown.map(WallReport::lines).orElse(List.of()));
    lines.setVisible(!lines.getItems().isEmpty());
    shown.ifPresent(this::summarise);
    if (pane.getScene() != null) {
      (lines.isVisible() ? lines : pane.getScene().getRoot()).requestFocus();
    }
  }

  private void summarise(WallReport report) {
    String key = "report." + report.job().name().toLowerCase(Locale.ROOT);
    long faults = report.lines().stream().filter(line -> line.finding().isPresent()).count();
    long failures =
        report.lines().stream().filter(line -> line.isError() && line.finding().isEmpty()).count();
    title.setText(Messages.of(key));
    summary.setText(
        Messages.of(
                key + ".done",
                Messages.count("pack.cards", report.done()),
                report.job() == WallReport.Job.CHECK
                    ? faults == 0
                        ? Messages.of("report.noFaults")
                        : Messages.count("pack.faults", faults)
                    : report.place())
            + (failures == 0
                ? ""
                : " " + Messages.of("report.failed", Messages.count("pack.cards", failures))));
  }

  /** The card as it is now, which may have been edited since the report. */
  private void open(WallReport.Line line) {
    Card card =
        wall.all().stream()
            .filter(each -> each.id().equals(line.card().id()))
            .findFirst()
            .orElse(line.card());
    opener.open(
        card,
        line.finding().map(Finding::clip).orElse(""),
        line.finding().map(Finding::frame).orElse(Finding.WHOLE_CLIP));
  }

  Node node() {
    return pane;
  }

  private final class LineCell extends ListCell<WallReport.Line> {
    private final FontIcon icon = new FontIcon();
    private final Label place = Controls.paragraph("", "clip-name");
    private final Label text = Controls.paragraph("", "hint");
    private final VBox box = Controls.column("report-line", place, text);

    LineCell() {
      place.setGraphic(icon);
      setPrefWidth(0);
      box.prefWidthProperty().bind(lines.widthProperty().subtract(28));
      setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(ReportPane.this::open));
    }

    @Override
    protected void updateItem(WallReport.@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      setGraphic(line == null ? null : box);
      if (line != null) {
        icon.setIconCode(line.isError() ? Material2AL.ERROR : Material2MZ.WARNING);
        place.pseudoClassStateChanged(Styles.STATE_DANGER, line.isError());
        place.setText(
            line.card().name()
                + line.finding().map(finding -> " · " + placeOf(finding)).orElse(""));
        text.setText(Messages.sentence(line.text().replace(wall.folder() + File.separator, "")));
      }
    }

    private static String placeOf(Finding finding) {
      return finding.frame() < 0
          ? finding.clip()
          : Messages.of("faults.place", finding.clip(), finding.frame() + 1);
    }
  }
}
