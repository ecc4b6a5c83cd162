package framewalk.ui.inspector;

import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Look;
import framewalk.model.TintMode;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Palette;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;

/** Tint and blend. */
final class LookSection {
  private static final String LOOK = "edit.look";

  private LookSection() {}

  static Section of(Workbench bench) {
    Section section = Section.folded(bench, "look");
    section.enableWhen(state -> state.current().isPresent());
    Consumer<@Nullable Integer> setTint =
        color ->
            bench
                .editor()
                .editClips(Words.of(LOOK), clip -> clip.withLook(clip.look().withTint(color)));
    ColorPicker tint = Controls.explain(new ColorPicker(), Words.of("tip.tint"));
    tint.setId("tint");
    tint.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(tint, Priority.ALWAYS);
    Button clear = Controls.tool("clear-tint", Material2AL.CLOSE, () -> setTint.accept(null));
    IntSupplier current = () -> bench.state().current().map(Clip::look).orElse(Look.PLAIN).color();
    bench.observe(
        state -> {
          tint.setValue(Palette.colorOf(current.getAsInt()));
          clear.setDisable(
              state.snapshot().selectedClips().stream()
                  .allMatch(clip -> clip.look().tint() == null));
        });
    tint.setOnAction(
        event -> {
          if (Palette.argbOf(tint.getValue()) != current.getAsInt()) {
            setTint.accept(Palette.argbOf(tint.getValue()));
          }
        });
    section.row("tint", tint, clear);
    section.row(
        "",
        Controls.segments(
            tintMode(section, "tint-multiply", TintMode.MULTIPLY),
            tintMode(section, "tint-add", TintMode.ADD)));
    section.row(
        "blend",
        Controls.segments(
            blend(section, "blend-alpha", Blend.ALPHA), blend(section, "blend-add", Blend.ADD)));
    return section;
  }

  private static ToggleButton tintMode(Section section, String id, TintMode mode) {
    return section.bindChoice(
        Controls.toggle(id),
        mode,
        clip -> clip.look().tintMode(),
        (clip, value) -> clip.withLook(clip.look().withTintMode(value)),
        LOOK);
  }

  private static ToggleButton blend(Section section, String id, Blend blend) {
    return section.bindChoice(
        Controls.toggle(id),
        blend,
        clip -> clip.look().blend(),
        (clip, value) -> clip.withLook(clip.look().withBlend(value)),
        LOOK);
  }
}
