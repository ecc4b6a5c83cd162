package framewalk.ui.inspector;

import framewalk.analysis.Alignment;
import framewalk.edit.FrameEdits;
import framewalk.model.Facing;
import framewalk.model.Point;
import framewalk.ui.action.MenuSection;
import framewalk.ui.control.Controls;
import framewalk.ui.control.NumberField;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.material2.Material2AL;

/** A hotspot for each frame: typed, nudged, or set for all of them by aligning their art. */
final class FrameHotspotRows {
  private static final String HOTSPOT = "edit.hotspot";

  private FrameHotspotRows() {}

  static void addTo(Section section, Workbench bench) {
    NumberField x =
        field(section, bench, "frame-hotspot-x", "X", Point::x, distance -> new Point(distance, 0));
    NumberField y =
        field(section, bench, "frame-hotspot-y", "Y", Point::y, distance -> new Point(0, distance));
    Button clear =
        Controls.tool(
            "clear-frame-hotspot",
            Material2AL.CLOSE,
            () ->
                bench
                    .frames()
                    .edit(
                        Messages.of(HOTSPOT),
                        (clip, targets) ->
                            FrameEdits.change(clip, targets, frame -> frame.withHotspot(null))));
    section.observeFrames(
        (clip, frames) ->
            clear.setDisable(frames.stream().allMatch(frame -> frame.hotspot() == null)));
    section.row("frame-hotspot", x, y, clear);
    section.row(
        "align",
        Arrays.stream(Alignment.values()).map(way -> alignButton(bench, way)).toArray(Node[]::new));
    for (Facing way : Facing.values()) {
      Runnable nudge =
          () ->
              bench
                  .frames()
                  .edit(
                      Messages.of(HOTSPOT),
                      (clip, targets) -> FrameEdits.nudge(clip, targets, way.dx(), way.dy()));
      bench
          .actions()
          .add(MenuSection.KEY_ONLY, "nudge-frame-" + way.word(), nudge)
          .keys("Alt+" + way.word())
          .when(bench::hasFrames);
    }
  }

  private static NumberField field(
      Section section,
      Workbench bench,
      String id,
      String prefix,
      ToDoubleFunction<Point> axis,
      DoubleFunction<Point> along) {
    NumberField field = section.field(id, prefix);
    bench.pauseWhileIn(field);
    section.observeFrames(
        (clip, frames) ->
            field.showCommon(
                frames.stream().map(clip::shownHotspotOf).map(axis::applyAsDouble).toList()));
    return field.onValue(
        value ->
            bench
                .frames()
                .edit(
                    Messages.of(HOTSPOT),
                    (clip, targets) ->
                        FrameEdits.change(
                            clip,
                            targets,
                            frame -> {
                              Point shown = clip.shownHotspotOf(frame);
                              Point step = along.apply(value - axis.applyAsDouble(shown));
                              return frame.withHotspot(
                                  clip.flip()
                                      .mirrorHotspot(
                                          shown.plus(step.x(), step.y()),
                                          frame.fullSize().width(),
                                          frame.fullSize().height()));
                            })));
  }

  private static Node alignButton(Workbench bench, Alignment way) {
    String id = "align-" + way.name().toLowerCase(Locale.ROOT);
    return bench
        .actions()
        .add(MenuSection.ALIGNING, id, () -> align(bench, way))
        .when(bench::hasFrames)
        .textButton(Messages.of("label." + id));
  }

  private static void align(Workbench bench, Alignment way) {
    bench.editClipsSlowly(
        Messages.of("job.aligning"),
        Messages.of("edit.align"),
        (clips, pictures) ->
            clips.stream()
                .collect(Collectors.toMap(clip -> clip, clip -> way.applyTo(clip, pictures))));
  }
}
