package framewalk.ui.inspector;

import framewalk.analysis.Stance;
import framewalk.edit.Flips;
import framewalk.edit.HotspotPreset;
import framewalk.edit.Hotspots;
import framewalk.model.Point;
import framewalk.model.Size;
import framewalk.session.editor.Editor;
import framewalk.ui.action.Actions;
import framewalk.ui.action.ArrowKey;
import framewalk.ui.action.MenuSection;
import framewalk.ui.control.Controls;
import framewalk.ui.control.FieldProblem;
import framewalk.ui.control.NumberField;
import framewalk.ui.theme.Messages;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.material2.Material2AL;

/** The hotspot, as it is seen after the flip, and the flip itself. */
final class HotspotSection {
  private static final String HOTSPOT = "edit.hotspot";
  private static final String FLIP = "edit.flip";

  private HotspotSection() {}

  static Section of(Editor editor, Actions actions) {
    Section section = Section.open(editor, "hotspot");
    section.enableWhen(state -> state.current().isPresent());
    NumberField x =
        section.bind(
            section.field("hotspot-x", "X"),
            clip -> Hotspots.shown(clip).x(),
            (clip, value) -> Hotspots.withShown(clip, new Point(value, Hotspots.shown(clip).y())),
            HOTSPOT);
    NumberField y =
        section.bind(
            section.field("hotspot-y", "Y"),
            clip -> Hotspots.shown(clip).y(),
            (clip, value) -> Hotspots.withShown(clip, new Point(Hotspots.shown(clip).x(), value)),
            HOTSPOT);
    ButtonBase feet =
        actions
            .add(MenuSection.HOTSPOT, "feet", () -> standOnFeet(editor))
            .keys("F")
            .icon(Material2AL.DIRECTIONS_WALK)
            .when(editor::hasClip)
            .textButton(Messages.of("label.feet"));
    feet.setMaxWidth(Double.MAX_VALUE);
    VBox fields = Controls.column("rows", Controls.row("form-row", x, y), feet);
    HBox.setHgrow(fields, Priority.ALWAYS);
    HBox position = Controls.row("form-row", presets(section), fields);
    section.add(position);
    section.add(FieldProblem.displayFor(position));

    ToggleButton flipY = Controls.toggle("flip-y", Material2AL.FLIP);
    flipY.getGraphic().setRotate(90);
    section.row(
        "flip",
        section.bindSwitch(
            Controls.toggle("flip-x", Material2AL.FLIP),
            clip -> clip.flip().x(),
            Flips::withX,
            FLIP),
        section.bindSwitch(flipY, clip -> clip.flip().y(), Flips::withY, FLIP),
        section.bindSwitch(
            Controls.checkBox("flip-hotspot"),
            clip -> clip.flip().hotspot(),
            (clip, on) -> clip.withFlip(clip.flip().withHotspot(on)),
            FLIP));
    declareNudges(editor, actions);
    return section;
  }

  private static Node presets(Section section) {
    GridPane pad = new GridPane();
    pad.getStyleClass().add("presets");
    for (HotspotPreset preset : HotspotPreset.values()) {
      String id = "preset-" + preset.name().toLowerCase(Locale.ROOT).replace('_', '-');
      ToggleButton button =
          Controls.explain(new ToggleButton(null, new Circle(2)), Messages.of("tip." + id));
      button.setId(id);
      section.bindSwitch(
          button,
          clip -> preset.in(Hotspots.frameSize(clip)).equals(Hotspots.shown(clip)),
          (clip, on) -> Hotspots.withPreset(clip, preset),
          HOTSPOT);
      Point place = preset.in(new Size(2, 2));
      pad.add(button, (int) place.x(), (int) place.y());
    }
    return pad;
  }

  private static void standOnFeet(Editor editor) {
    editor.editClipsSlowly(Messages.of("job.aligning"), Messages.of(HOTSPOT), Stance::atFeet);
  }

  private static void declareNudges(Editor editor, Actions actions) {
    for (ArrowKey way : ArrowKey.values()) {
      Runnable nudge =
          () ->
              editor.editClips(
                  Messages.of(HOTSPOT),
                  clip -> Hotspots.withShown(clip, Hotspots.shown(clip).plus(way.dx, way.dy)));
      actions
          .add(MenuSection.KEY_ONLY, "nudge-" + way.word(), nudge)
          .keys("Shift+Alt+" + way.word())
          .when(editor::hasClip);
    }
  }
}
