package framewalk.ui.inspector;

import atlantafx.base.theme.Styles;
import framewalk.analysis.walk.NoWalk;
import framewalk.analysis.walk.Reason;
import framewalk.analysis.walk.Walk;
import framewalk.edit.ClipName;
import framewalk.edit.DirectionEdits;
import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Heading;
import framewalk.model.Point;
import framewalk.playback.Schedule;
import framewalk.session.editor.Editor;
import framewalk.session.lab.Footprints;
import framewalk.session.lab.WalkLab;
import framewalk.session.preview.Transport;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.canvas.StageMode;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.control.Controls;
import framewalk.ui.control.Notices;
import framewalk.ui.control.NumberField;
import framewalk.ui.layout.DirectionBoard;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** Facing and velocity, and what the art says that the speed should be. */
final class WalkSection {
  private static final String VELOCITY = "edit.velocity";
  private static final String FOOTSTEP = "footstep";
  private static final int MOST_SLIDES = 32;

  private final Editor editor;
  private final Transport transport;
  private final ViewSettings view;
  private final Actions actions;
  private final Notices notices;
  private final WalkLab lab;
  private final Section section;
  private final Label reading = Controls.paragraph("");
  private final FlowPane slides = new FlowPane();
  private final Button useSpeed;
  private final Button useFps;
  private final Button footsteps;

  private WalkSection(
      Section section,
      Editor editor,
      Transport transport,
      WalkLab walkLab,
      ViewSettings view,
      Actions actions,
      Notices notices) {
    this.editor = editor;
    this.transport = transport;
    this.view = view;
    this.actions = actions;
    this.notices = notices;
    lab = walkLab;
    this.section = section;
    section.enableWhen(state -> state.current().isPresent());
    addFacingRows();
    section.row(
        "velocity",
        velocity("velocity-x", "X", Point::x, (old, x) -> new Point(x, old.y())),
        velocity("velocity-y", "Y", Point::y, (old, y) -> new Point(old.x(), y)));
    useSpeed =
        button(
            "use-speed",
            () ->
                lab.speed()
                    .ifPresent(speed -> edit(VELOCITY, clip -> WalkLab.movingAt(clip, speed))));
    useFps =
        button(
            "use-fps",
            () ->
                lab.fpsForVelocity().ifPresent(fps -> edit("edit.fps", clip -> clip.withFps(fps))));
    footsteps = button("add-footsteps", () -> walk().ifPresent(this::addFootsteps));
    reading.setId("walk-reading");
    slides.setId("slides");
    slides.getStyleClass().add("chips");
    FlowPane buttons =
        new FlowPane(
            useSpeed,
            useFps,
            footsteps,
            declareMarking().textButton(Messages.of("label.mark-foot")));
    buttons.getStyleClass().add("chips");
    Stream.of(reading, buttons, slides).forEach(section::add);
    section.unfolded().subscribe(open -> show());
    editor.addListener(this::show);
    lab.addListener(this::show);
    view.stage.subscribe(
        mode -> {
          if (mode == StageMode.TREADMILL) {
            section.unfold();
          }
          if (mode != StageMode.CLIP && lab.isMarking()) {
            lab.stopMarking();
          }
        });
  }

  static Section of(
      Section section,
      Editor editor,
      Transport transport,
      WalkLab walkLab,
      ViewSettings view,
      Actions actions,
      Notices notices) {
    return new WalkSection(section, editor, transport, walkLab, view, actions, notices).section;
  }

  private Button button(String id, Runnable effect) {
    return Controls.explain(
        Controls.button(id, Messages.of("label." + id, ""), effect), Messages.of("tip." + id));
  }

  private void addFootsteps(Walk walk) {
    Clip before = editor.state().current().orElseThrow();
    Clip after = FrameEdits.withEventOn(before, FOOTSTEP, walk.landings());
    edit("edit.events", clip -> after);
    if (FrameEdits.losesEvents(before, after)) {
      notices.offerUndo(editor::undo, Messages.of("notice.eventsReplaced", before.name()));
    }
  }

  private Action declareMarking() {
    return actions
        .add(
            MenuSection.LAB,
            "mark-foot",
            () -> {
              section.unfold();
              view.stage.set(StageMode.CLIP);
              view.resetTransform();
              lab.startMarking();
              section.node().getScene().getRoot().requestFocus();
            })
        .when(() -> editor.state().current().filter(clip -> clip.frames().size() > 1).isPresent());
  }

  /** The diagonals show only for a clip that is set or named as one. */
  private void addFacingRows() {
    section.row(
        "facing", DirectionEdits.FOUR.stream().map(this::facingButton).toArray(Node[]::new));
    Node diagonals =
        section.row(
            "heading",
            DirectionEdits.EIGHT.stream()
                .filter(Heading::isDiagonal)
                .map(this::facingButton)
                .toArray(Node[]::new));
    editor.observe(
        state ->
            Controls.showIf(
                state.current().stream()
                    .flatMap(
                        clip ->
                            Stream.concat(
                                Stream.ofNullable(clip.heading()),
                                ClipName.of(clip.name()).heading().stream()))
                    .anyMatch(Heading::isDiagonal),
                diagonals));
  }

  private Node facingButton(Heading way) {
    return section.bindSwitch(
        Controls.toggle("face-" + way.word(), DirectionBoard.arrowOf(way)),
        clip -> clip.heading() == way,
        (clip, on) -> clip.withHeading(on ? way : null),
        "edit.facing");
  }

  private NumberField velocity(
      String id,
      String prefix,
      ToDoubleFunction<Point> axis,
      BiFunction<Point, Double, Point> change) {
    NumberField field = section.field(id, prefix);
    editor.observe(
        state -> {
          List<Clip> clips = state.snapshot().selectedClips();
          if (clips.stream().allMatch(clip -> clip.velocity() == null)) {
            field.showPrompt(Messages.of("field.none"), 0);
          } else {
            field.showCommon(
                clips.stream().map(WalkSection::velocityOf).map(axis::applyAsDouble).toList());
          }
        });
    return field
        .onValue(
            value ->
                editor.editClips(
                    Messages.of(VELOCITY),
                    clip -> clip.withVelocity(change.apply(velocityOf(clip), value))))
        .onEmptied(() -> editor.editClips(Messages.of(VELOCITY), clip -> clip.withVelocity(null)));
  }

  private static Point velocityOf(Clip clip) {
    return Objects.requireNonNullElse(clip.velocity(), Point.ORIGIN);
  }

  private void edit(String label, UnaryOperator<Clip> change) {
    editor.editCurrent(Messages.of(label), change);
  }

  private Optional<Walk> walk() {
    return lab.study().flatMap(WalkLab.Study::walk);
  }

  /** Nothing is measured while the section is folded away. */
  private void show() {
    Clip clip = editor.state().current().filter(current -> section.unfolded().get()).orElse(null);
    if (clip == null) {
      reading.setText("");
      Controls.showIf(false, useSpeed, useFps, footsteps, slides);
      return;
    }
    Optional<Double> speed = lab.speed().map(WalkLab::hundredths);
    Optional<Double> fps =
        lab.fpsForVelocity().filter(suited -> Math.abs(suited - clip.fps()) > 0.011);
    boolean skates =
        speed.filter(right -> Footprints.isWrong(lab.groundVelocity().x(), right)).isPresent();
    reading.setText(readingText(speed) + (skates ? " " + Messages.of("walk.skates") : ""));
    useSpeed.setText(Messages.of("label.use-speed", Messages.number(Math.abs(speed.orElse(0.0)))));
    useFps.setText(Messages.of("label.use-fps", Messages.number(fps.orElse(0.0))));
    Controls.showIf(
        speed.filter(value -> !new Point(value, 0).equals(clip.velocity())).isPresent(), useSpeed);
    Controls.showIf(fps.isPresent(), useFps);
    Controls.showIf(
        walk()
            .filter(walk -> !FrameEdits.withEventOn(clip, FOOTSTEP, walk.landings()).equals(clip))
            .isPresent(),
        footsteps);
    showSlides(clip, walk().map(walk -> walk.slides(lab.groundVelocity().x())).orElse(List.of()));
  }

  private String readingText(Optional<Double> speed) {
    if (lab.isMarking()) {
      return Messages.of(lab.marks().isEmpty() ? "walk.markFirst" : "walk.markSecond");
    }
    if (editor.state().current().flatMap(editor.state()::cellsOf).isEmpty()) {
      return Messages.of("walk.noSheet");
    }
    if (speed.isPresent()) {
      String way = Messages.of(speed.get() < 0 ? "walk.left" : "walk.right");
      return Messages.of(
          lab.hasMarks() ? "walk.marked" : "walk.measured",
          Messages.number(Math.abs(speed.get())),
          way);
    }
    return Messages.of(
        lab.study()
            .map(
                study ->
                    study.reading() instanceof NoWalk none && none.reason() == Reason.AMBIGUOUS
                        ? "walk.ambiguous"
                        : "walk.none")
            .orElse("walk.measuring"));
  }

  private void showSlides(Clip clip, List<Double> pixels) {
    List<Integer> sequence = Schedule.of(clip).sequence();
    Controls.showIf(!pixels.isEmpty(), slides);
    slides.getChildren().setAll(Controls.label(Messages.of("walk.slides"), "hint", "full-row"));
    for (int step = 0; step < Math.min(MOST_SLIDES, pixels.size()); step++) {
      double slide = pixels.get(step);
      int frame = sequence.get(step);
      String text = Double.isNaN(slide) ? "–" : Messages.number(Math.rint(slide * 10) / 10);
      Button chip =
          Controls.explain(
              Controls.button("slide-" + step, text, () -> transport.showFrame(frame)),
              Messages.of(Double.isNaN(slide) ? "tip.noSlide" : "tip.slide", frame + 1));
      chip.getStyleClass().add("slide");
      chip.pseudoClassStateChanged(
          Styles.STATE_DANGER,
          walk()
              .filter(walk -> Footprints.isSeen(slide, walk, lab.groundVelocity().x()))
              .isPresent());
      slides.getChildren().add(chip);
    }
  }
}
