package framewalk.ui.preview;

import framewalk.analysis.Pictures;
import framewalk.edit.Mark;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.BoundingBox;
import framewalk.session.editor.Editor;
import framewalk.session.preview.Transport;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Display;
import framewalk.ui.canvas.Grip;
import framewalk.ui.canvas.Pen;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Ink;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.paint.Color;

/** The frame's boxes and points over the preview: drawn, and dragged by their edges. */
final class MarksLayer {
  private static final double REACH = 5;

  private record Held(Mark mark, BoundingBox bounds, Grip grip) {}

  private final Editor editor;
  private final Transport transport;
  private final Display display;
  private final Supplier<Camera> camera;

  MarksLayer(Editor editor, Transport transport, Display display, Supplier<Camera> camera) {
    this.editor = editor;
    this.transport = transport;
    this.display = display;
    this.camera = camera;
  }

  /**
   * Marks are placed on the upright sprite, so they are hidden while the preview turns or scales
   * it.
   */
  private Map<Mark, BoundingBox> shown() {
    Map<Mark, BoundingBox> marks = new LinkedHashMap<>();
    Optional<List<Mark>> there = transport.askOfShown(Mark::on).filter(any -> isShown());
    for (Mark mark : there.orElse(List.of())) {
      transport
          .askOfShown(mark::shownIn)
          .flatMap(bounds -> bounds)
          .ifPresent(bounds -> marks.put(mark, bounds));
    }
    return marks;
  }

  private boolean isShown() {
    return display.view().marks.get() && !display.view().isTransformed();
  }

  private boolean isChosen(Mark mark) {
    return display.view().chosenMark.get().equals(Optional.of(mark));
  }

  void draw(Pen pen) {
    ThemeColors palette = display.colors();
    display
        .view()
        .chosenMark
        .get()
        .filter(mark -> mark.kind() == Mark.Kind.POINT && isShown())
        .ifPresent(mark -> drawPath(pen, mark));
    shown()
        .forEach(
            (mark, bounds) -> {
              Color color =
                  palette.color(
                      isChosen(mark)
                          ? Ink.PICKED
                          : mark.kind() == Mark.Kind.BOX ? Ink.BOX : Ink.POINT);
              Rect area = camera.get().toScreen(bounds);
              if (mark.kind() == Mark.Kind.BOX) {
                pen.fill(area, color.deriveColor(0, 1, 1, 0.16));
                pen.outline(
                    new Rect(area.x() - 1, area.y() - 1, area.width() + 2, area.height() + 2),
                    palette.color(Ink.OUTLINE));
                pen.outline(area, color);
                pen.badge(
                    area.x(),
                    area.y() - pen.pixels(14),
                    mark.name(),
                    color,
                    palette.color(Ink.OUTLINE));
              } else {
                pen.ring(area.x(), area.y(), 3, color, palette.color(Ink.OUTLINE));
                pen.badge(
                    area.x() + pen.pixels(8),
                    area.y() - pen.pixels(18),
                    mark.name(),
                    color,
                    palette.color(Ink.OUTLINE));
              }
            });
  }

  private void drawPath(Pen pen, Mark point) {
    editor
        .state()
        .current()
        .ifPresent(
            clip ->
                pen.path(
                    Pictures.sampleOf(clip).frames().stream()
                        .flatMap(frame -> point.shownIn(clip, frame).stream())
                        .map(camera.get()::toScreen)
                        .map(at -> new Point2D(at.x(), at.y()))
                        .toList(),
                    display.colors().color(Ink.POINT)));
  }

  /** Points before boxes and small before large, so that what lies inside a box can be reached. */
  private Optional<Held> heldAt(Viewport.Pointer pointer) {
    return shown().entrySet().stream()
        .flatMap(
            entry ->
                Grip.at(camera.get().toScreen(entry.getValue()), pointer, REACH)
                    .map(
                        grip ->
                            new Held(
                                entry.getKey(),
                                entry.getValue(),
                                entry.getKey().kind() == Mark.Kind.POINT ? Grip.WHOLE : grip))
                    .stream())
        .min(Comparator.comparingDouble(held -> held.bounds().width() * held.bounds().height()));
  }

  Optional<Cursor> cursorAt(Viewport.Pointer pointer) {
    return isDrawing()
        ? Optional.of(Cursor.CROSSHAIR)
        : heldAt(pointer).map(held -> held.grip().cursor());
  }

  /** Just after it is added, and in any frame of its clip that does not have it yet. */
  boolean isDrawing() {
    Mark mark =
        display
            .view()
            .chosenMark
            .get()
            .filter(any -> isShown() && transport.hasFrames())
            .orElse(null);
    if (mark == null || transport.isRunning()) {
      return false;
    }
    return display.view().drawingMark.get()
        || (!shown().containsKey(mark)
            && editor.state().current().flatMap(mark::firstFrameIn).isPresent());
  }

  Optional<Viewport.Drag> pressed(Viewport.Pointer start) {
    if (isDrawing()) {
      display.view().drawingMark.set(false);
      return Optional.of(drawing(display.view().chosenMark.get().orElseThrow(), start));
    }
    Optional<Held> held = heldAt(start);
    display.view().chosenMark.set(held.map(Held::mark));
    return held.map(
        found -> {
          transport.showFrame(transport.frame());
          Rect from = new Camera(1, 0, 0).toScreen(found.bounds());
          return pointer ->
              place(
                  found.mark(),
                  found
                      .grip()
                      .dragged(
                          from,
                          (int) Math.rint(pointer.artX() - start.artX()),
                          (int) Math.rint(pointer.artY() - start.artY())));
        });
  }

  private Viewport.Drag drawing(Mark mark, Viewport.Pointer start) {
    Function<Viewport.Pointer, Rect> pixel =
        at -> new Rect((int) Math.floor(at.artX()), (int) Math.floor(at.artY()), 1, 1);
    if (mark.kind() == Mark.Kind.BOX) {
      return pointer -> place(mark, pixel.apply(start).union(pixel.apply(pointer)));
    }
    Viewport.Drag follow =
        at -> place(mark, new Rect((int) Math.rint(at.artX()), (int) Math.rint(at.artY()), 0, 0));
    follow.moved(start);
    return follow;
  }

  private void place(Mark mark, Rect area) {
    int frame = transport.frame();
    if (frame != Schedule.NO_FRAME) {
      editor.editCurrent(
          Messages.of("edit.mark"), clip -> mark.placed(clip, frame, BoundingBox.of(area)));
    }
  }
}
