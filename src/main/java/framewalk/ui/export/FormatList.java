package framewalk.ui.export;

import framewalk.formats.catalog.ExportFormat;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.model.SavedExport;
import framewalk.session.exports.ExportPlan;
import framewalk.session.exports.SavedExports;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.material2.Material2AL;

/** The formats to choose from, and the exports that the document has saved. */
final class FormatList {
  private final Workbench bench;
  private final ObjectProperty<ExportPlan> plan;
  private final VBox list = Controls.column("format-list");
  private final VBox saved = Controls.column("saved-exports");
  private final ScrollPane pane = new ScrollPane(list);

  FormatList(Workbench bench, ObjectProperty<ExportPlan> plan) {
    this.bench = bench;
    this.plan = plan;
    addGroup("export.pictures", format -> format.kind() != ExportFormat.Kind.ATLAS);
    addGroup("export.engines", format -> format.kind() == ExportFormat.Kind.ATLAS);
    list.getChildren().add(saved);
    showSaved();
    pane.setFitToWidth(true);
    pane.getStyleClass().add("format-pane");
  }

  Node node() {
    return pane;
  }

  /** Those that can be read. The others are refused, with the reason, when they are run. */
  static List<ExportPlan> savedPlans(Document document) {
    return document.exports().stream().flatMap(export -> planOf(export).stream()).toList();
  }

  private static Optional<ExportPlan> planOf(SavedExport export) {
    try {
      return Optional.of(SavedExports.planOf(export));
    } catch (FramewalkException e) {
      return Optional.empty();
    }
  }

  private void addGroup(String title, Predicate<ExportFormat> belongs) {
    list.getChildren().add(Controls.label(Words.of(title), "pane-title"));
    for (ExportFormat format : Arrays.stream(ExportFormat.values()).filter(belongs).toList()) {
      ToggleButton button = Controls.toggle("format-" + format.word());
      button.getStyleClass().add("format");
      button.setMaxWidth(Double.MAX_VALUE);
      plan.subscribe(now -> button.setSelected(now.format() == format));
      button.setOnAction(
          event -> {
            plan.set(planFor(format));
            button.setSelected(true);
          });
      list.getChildren().add(button);
    }
  }

  /** As it was last saved; failing that, with the options that are showing if they suit it. */
  private ExportPlan planFor(ExportFormat format) {
    ExportPlan now = plan.get();
    if (now.format() == format) {
      return now;
    }
    return savedPlans(bench.state().document()).stream()
        .filter(each -> each.format() == format)
        .reduce((earlier, later) -> later)
        .orElseGet(
            () ->
                now.format().kind() == format.kind()
                    ? new ExportPlan(format, now.output(), now.options())
                    : ExportPlan.suggested(format, now.output(), bench.state()));
  }

  private void showSaved() {
    List<SavedExport> exports = bench.state().document().exports();
    Controls.showIf(!exports.isEmpty(), saved);
    saved.getChildren().setAll(Controls.label(Words.of("export.saved"), "pane-title"));
    exports.forEach(export -> saved.getChildren().add(rowOf(export)));
  }

  private Node rowOf(SavedExport export) {
    Optional<ExportPlan> readable = planOf(export);
    List<String> clips = readable.map(each -> each.options().clips()).orElse(List.of());
    String what = export.format() + (clips.isEmpty() ? "" : " · " + String.join(", ", clips));
    Button load = Controls.button("saved-export", what, () -> readable.ifPresent(plan::set));
    Controls.explain(load, Words.of("tip.saved-export", what, export.output()));
    load.getStyleClass().add("format");
    load.setMinWidth(0);
    load.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(load, Priority.ALWAYS);
    Button forget =
        Controls.tool(
            "forget-export",
            Material2AL.CLOSE,
            () -> {
              bench
                  .editor()
                  .edit(
                      Words.of("edit.forgetExport"),
                      document ->
                          document.withExports(
                              document.exports().stream()
                                  .filter(each -> !each.equals(export))
                                  .toList()));
              showSaved();
            });
    return Controls.row("layer-row", load, forget);
  }
}
