package framewalk.ui.export;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PictureOptions;
import framewalk.packing.PackingOptions;
import framewalk.session.editor.Editor;
import framewalk.session.export.ExportPlan;
import framewalk.ui.control.Controls;
import framewalk.ui.control.FieldProblem;
import framewalk.ui.control.NumberField;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import javafx.beans.property.ObjectProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The options that apply to the chosen format. */
final class OptionsForm {
  private final Editor editor;
  private final ObjectProperty<ExportPlan> plan;
  private final VBox rows = Controls.column("export-options");
  private final ScrollPane pane = new ScrollPane(rows);

  OptionsForm(Editor editor, ObjectProperty<ExportPlan> plan) {
    this.editor = editor;
    this.plan = plan;
    Label about = Controls.paragraph("", "hint");
    Label title = Controls.label("", "card-title");
    plan.subscribe(
        now -> {
          title.setText(Messages.of("label.format-" + now.format().word()));
          about.setText(Messages.of("tip.format-" + now.format().word()));
        });
    rows.getChildren().addAll(title, about);
    row("export-clips", format -> true, new ClipChoice(editor, plan).node());
    row(
        "export-scale",
        format -> true,
        number("export-scale", "×", ExportOptions::scale, ExportOptions::withScale));
    addPictureRows();
    addAtlasRows();
    pane.setFitToWidth(true);
    pane.getStyleClass().add("options-pane");
  }

  Node node() {
    return pane;
  }

  private void addPictureRows() {
    Predicate<ExportFormat> pictures = format -> format.kind() != ExportFormat.Kind.ATLAS;
    Node combine =
        Controls.segments(
            Arrays.stream(PictureOptions.Combine.values())
                .map(this::combination)
                .toArray(ToggleButton[]::new));
    row("export-combine", format -> format.kind() == ExportFormat.Kind.ANIMATED, combine);
    row(
        "",
        pictures,
        tick(
            "export-crop", options -> options.picture().crop(), picture(PictureOptions::withCrop)));
    row(
        "export-background",
        pictures,
        color(
            "export-background",
            picture -> picture.background() == 0 ? null : picture.background(),
            (picture, color) -> picture.withBackground(color.orElse(0))));
    row(
        "export-matte",
        format -> format == ExportFormat.GIF,
        color(
            "export-matte",
            PictureOptions::matte,
            (picture, color) -> picture.withMatte(color.orElse(null))));
  }

  private void addAtlasRows() {
    Predicate<ExportFormat> atlases = format -> format.kind() == ExportFormat.Kind.ATLAS;
    row(
        "export-padding",
        atlases,
        number(
            "export-padding",
            "px",
            options -> options.packing().padding(),
            packing(PackingOptions::withPadding)));
    row(
        "export-extrude",
        atlases,
        number(
            "export-extrude",
            "px",
            options -> options.packing().extrude(),
            packing(PackingOptions::withExtrude)));
    row(
        "export-max-size",
        atlases,
        number(
            "export-max-size",
            "px",
            options -> options.packing().maxSize(),
            packing(PackingOptions::withMaxSize)));
    row(
        "",
        atlases,
        tick(
            "export-trim", options -> options.packing().trim(), packing(PackingOptions::withTrim)));
    row(
        "",
        atlases,
        tick(
            "export-power",
            options -> options.packing().powerOfTwo(),
            packing(PackingOptions::withPowerOfTwo)));
  }

  private static <T> BiFunction<ExportOptions, T, ExportOptions> picture(
      BiFunction<PictureOptions, T, PictureOptions> change) {
    return (options, value) -> options.withPicture(change.apply(options.picture(), value));
  }

  private static <T> BiFunction<ExportOptions, T, ExportOptions> packing(
      BiFunction<PackingOptions, T, PackingOptions> change) {
    return (options, value) -> options.withPacking(change.apply(options.packing(), value));
  }

  private <T> void set(BiFunction<ExportOptions, T, ExportOptions> change, T value) {
    plan.set(plan.get().withOptions(change.apply(plan.get().options(), value)));
  }

  private void row(String id, Predicate<ExportFormat> applies, Node control) {
    Label label = Controls.label(id.isEmpty() ? "" : Messages.of("row." + id), "export-label");
    label.setLabelFor(control);
    HBox row = Controls.row("form-row", label, control);
    VBox withProblem = new VBox(row, FieldProblem.displayFor(row));
    plan.subscribe(now -> Controls.showIf(applies.test(now.format()), withProblem));
    rows.getChildren().add(withProblem);
  }

  private Node number(
      String id,
      String prefix,
      ToIntFunction<ExportOptions> value,
      BiFunction<ExportOptions, Integer, ExportOptions> change) {
    NumberField field =
        new NumberField(editor, id, prefix).onWhole(entered -> set(change, entered));
    plan.subscribe(now -> field.show(value.applyAsInt(now.options())));
    return field;
  }

  private Node tick(
      String id,
      Predicate<ExportOptions> value,
      BiFunction<ExportOptions, Boolean, ExportOptions> change) {
    CheckBox box = Controls.checkBox(id);
    plan.subscribe(now -> box.setSelected(value.test(now.options())));
    box.setOnAction(event -> set(change, box.isSelected()));
    return box;
  }

  private ToggleButton combination(PictureOptions.Combine how) {
    ToggleButton button = Controls.toggle("combine-" + how.name().toLowerCase(Locale.ROOT));
    plan.subscribe(now -> button.setSelected(now.options().picture().combine() == how));
    button.setOnAction(
        event -> {
          set(picture(PictureOptions::withCombine), how);
          button.setSelected(true);
        });
    return button;
  }

  /** A colour that a tick box turns on. */
  private Node color(
      String id,
      Function<PictureOptions, @Nullable Integer> value,
      BiFunction<PictureOptions, Optional<Integer>, PictureOptions> change) {
    CheckBox on = Controls.explain(new CheckBox(), Messages.of("tip." + id));
    on.setId(id);
    ColorPicker picker = Controls.explain(new ColorPicker(), Messages.of("tip." + id));
    picker.disableProperty().bind(on.selectedProperty().not());
    picker.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(picker, Priority.ALWAYS);
    plan.subscribe(
        now -> {
          Integer color = value.apply(now.options().picture());
          on.setSelected(color != null);
          if (color != null) {
            picker.setValue(ThemeColors.colorOf(color));
          }
        });
    EventHandler<ActionEvent> send =
        event ->
            set(
                picture(change),
                Optional.of(ThemeColors.argbOf(picker.getValue()))
                    .filter(color -> on.isSelected()));
    on.setOnAction(send);
    picker.setOnAction(send);
    HBox both = Controls.row("form-row", on, picker);
    HBox.setHgrow(both, Priority.ALWAYS);
    return both;
  }
}
