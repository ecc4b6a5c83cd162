package framewalk.ui.lab;

import framewalk.analysis.walk.Walk;
import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.session.editor.Editor;
import framewalk.session.lab.Footprints;
import framewalk.session.lab.WalkLab;
import framewalk.session.preview.Transport;
import framewalk.ui.canvas.Backdrop;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Display;
import framewalk.ui.canvas.Pen;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Ink;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * The ground scrolls under the clip at its velocity, and its feet leave prints that smear if they
 * slide.
 */
public final class Treadmill implements LabStage {
  private static final int TILE = 8;
  private static final double PRINT_DEPTH = 7;

  private final Editor editor;
  private final Transport transport;
  private final WalkLab walkLab;
  private final Display display;
  private final Viewport viewport;
  private final Label caption = Controls.label("", "stage-caption");
  private Rect extent = Rect.EMPTY;
  private Point velocity = Point.ORIGIN;
  private WalkLab.@Nullable Study study;
  private @Nullable Schedule schedule;

  public Treadmill(Editor editor, Transport transport, WalkLab walkLab, Display display) {
    this.editor = editor;
    this.transport = transport;
    this.walkLab = walkLab;
    this.display = display;
    viewport =
        new Viewport(
            editor,
            display,
            this,
            size -> Camera.fitting(extent, size, 44 * viewport().scale()),
            () -> Viewport.Tool.NONE);
    viewport.setId("treadmill");
    caption.setId("treadmill-caption");
    viewport.sceneProperty().addListener((property, before, now) -> refresh());
    editor.addListener(this::refresh);
    walkLab.addListener(this::refresh);
    transport.addListener(viewport::changed);
    display.ticker().whileShown(viewport, viewport::changed);
  }

  @Override
  public Viewport viewport() {
    return viewport;
  }

  @Override
  public Node caption() {
    return caption;
  }

  private void refresh() {
    if (viewport.getScene() == null) {
      return;
    }
    Optional<Clip> clip = editor.state().current();
    WalkLab lab = walkLab;
    boolean sameClip =
        schedule != null && clip.map(Clip::name).equals(Optional.of(schedule.clip().name()));
    schedule = clip.map(Schedule::of).orElse(null);
    extent = editor.state().clipArt();
    // While an edit is being measured the ground runs on as it was, or it would stutter in a drag.
    if (sameClip && lab.study().isEmpty()) {
      velocity = clip.map(Clip::velocity).orElse(velocity);
      return;
    }
    study = lab.study().orElse(null);
    velocity = lab.groundVelocity();
    String speed =
        Messages.number(
            WalkLab.hundredths(
                velocity.y() == 0 ? velocity.x() : Math.hypot(velocity.x(), velocity.y())));
    caption.setText(
        Messages.of(
            clip.map(Clip::velocity).isPresent()
                ? "treadmill.set"
                : lab.speed().isPresent() ? "treadmill.measured" : "treadmill.still",
            speed));
    viewport.changed();
  }

  private long nanos() {
    return transport.clipNanos();
  }

  @Override
  public void paint(Pixels target) {
    Camera camera = viewport.camera();
    ThemeColors palette = display.colors();
    Backdrop.paint(display, target, List.of(), 1);
    double x = -velocity.x() * nanos() / 1e9;
    if (velocity.y() != 0) {
      StageFloor.paint(
          target, camera, x, -velocity.y() * nanos() / 1e9, palette.argb(Ink.CHECKER_LIGHT));
    } else {
      int floor =
          Optional.ofNullable(study)
              .flatMap(WalkLab.Study::walk)
              .map(Walk::groundY)
              .orElse(extent.bottom());
      paintBelt(target, camera, x, camera.toScreen(0, floor, 0, floor).y());
    }
    transport
        .shownSprite()
        .map(camera::place)
        .ifPresent(new Renderer(target, display.view().samplingAt(camera.zoom()))::draw);
  }

  private void paintBelt(Pixels target, Camera camera, double offset, int top) {
    int depth = Math.max(0, target.height() - top);
    target.fill(new Rect(0, top, target.width(), depth), display.colors().argb(Ink.CHECKER_DARK));
    double tile = TILE * camera.zoom() * Math.ceil(2 / camera.zoom());
    double start = camera.x() + offset * camera.zoom();
    for (double x = start - Math.ceil(start / (2 * tile)) * 2 * tile;
        x < target.width();
        x += 2 * tile) {
      target.fill(
          new Rect((int) Math.round(x), top, (int) Math.round(tile), depth),
          display.colors().argb(Ink.BELT));
    }
  }

  @Override
  public void overlay(Pen pen) {
    pen.events(transport.events(), display.colors());
    if (schedule == null || study == null || velocity.equals(Point.ORIGIN)) {
      return;
    }
    Camera camera = viewport.camera();
    for (Footprints.Print print : Footprints.at(nanos(), schedule, study, velocity)) {
      Rect sole =
          camera.toScreen(
              print.x() + Math.min(0, print.slide()),
              print.y(),
              print.x() + print.width() + Math.max(0, print.slide()),
              print.y());
      Color color =
          display
              .colors()
              .color(print.slide() != 0 ? Ink.WARNING : print.tracked() ? Ink.HELD : Ink.TEXT);
      pen.fill(
          new Rect(sole.x(), sole.y(), sole.width(), pen.pixels(PRINT_DEPTH)),
          color.deriveColor(0, 1, 1, print.tracked() ? 0.55 : 0.22));
    }
  }
}
