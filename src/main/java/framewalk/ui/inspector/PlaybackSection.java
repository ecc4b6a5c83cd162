package framewalk.ui.inspector;

import atlantafx.base.theme.Styles;
import framewalk.model.Clip;
import framewalk.model.PlayMode;
import framewalk.session.editor.Editor;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import java.util.function.DoubleSupplier;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.material2.Material2AL;

/** Speed and mode. */
final class PlaybackSection {
  private static final String MODE = "edit.mode";
  private static final double FASTEST_ON_SLIDER = 30;

  private PlaybackSection() {}

  static Section of(Editor editor) {
    Section section = Section.open(editor, "playback");
    section.enableWhen(state -> state.current().isPresent());
    section.row(
        "fps",
        section.bind(section.field("fps", "↔"), Clip::fps, Clip::withFps, "edit.fps"),
        fpsSlider(editor));
    section.row(
        "mode",
        Controls.segments(
            direction(
                section,
                Controls.toggle("forward", Material2AL.ARROW_FORWARD),
                PlayMode.Direction.FORWARD),
            direction(
                section,
                Controls.toggle("reverse", Material2AL.ARROW_BACK),
                PlayMode.Direction.REVERSE)),
        section.bindSwitch(
            Controls.toggle("ping-pong"),
            clip -> clip.mode().pingPong(),
            (clip, on) -> clip.withMode(clip.mode().withPingPong(on)),
            MODE),
        section.bindSwitch(
            Controls.toggle("loop"),
            clip -> clip.mode().loop(),
            (clip, on) -> clip.withMode(clip.mode().withLoop(on)),
            MODE));
    return section;
  }

  private static ToggleButton direction(
      Section section, ToggleButton button, PlayMode.Direction direction) {
    return section.bindChoice(
        button,
        direction,
        clip -> clip.mode().direction(),
        (clip, way) -> clip.withMode(clip.mode().withDirection(way)),
        MODE);
  }

  private static Slider fpsSlider(Editor editor) {
    Slider slider =
        Controls.explain(
            new Slider(1, FASTEST_ON_SLIDER, Clip.DEFAULT_FPS), Messages.of("tip.fps"));
    slider.setId("fps-slider");
    slider.setBlockIncrement(1);
    slider.getStyleClass().addAll(Styles.SMALL, "half");
    HBox.setHgrow(slider, Priority.ALWAYS);
    DoubleSupplier position =
        () ->
            Math.max(
                1,
                Math.min(FASTEST_ON_SLIDER, editor.state().current().map(Clip::fps).orElse(1.0)));
    editor.observe(state -> slider.setValue(position.getAsDouble()));
    slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> editor.beginGesture());
    slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> editor.endGesture());
    slider
        .valueProperty()
        .addListener(
            (property, before, value) -> {
              // Showing the clip's own speed is no edit.
              if (value.doubleValue() != position.getAsDouble()) {
                editor.editClips(
                    Messages.of("edit.fps"), clip -> clip.withFps(Math.rint(value.doubleValue())));
              }
            });
    return slider;
  }
}
