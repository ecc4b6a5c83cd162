package framewalk.session.lab;

import framewalk.analysis.walk.Contacts;
import framewalk.analysis.walk.Walk;
import framewalk.analysis.walk.WalkMeter;
import framewalk.analysis.walk.WalkReading;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.preview.Transport;
import framewalk.task.Jobs;
import framewalk.task.LatestResultJob;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known of the current clip's walk: measured from its art, or marked by the artist. */
public final class WalkLab {
  /** The art's word on a clip, and each frame's soles. */
  public record Study(WalkReading reading, List<List<Rect>> contacts) {
    public Optional<Walk> walk() {
      return reading instanceof Walk walk ? Optional.of(walk) : Optional.empty();
    }
  }

  /** A foot in a frame, as shown, from the sprite's position. */
  public record FootMark(int frame, double x) {}

  private final Editor editor;
  private final Transport transport;
  private final LatestResultJob<Subject, Study> studies;
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<FootMark> marks = new ArrayList<>();
  private boolean marking;
  private double cursorX;
  private @Nullable Object markedArt;

  public WalkLab(Editor editor, Transport transport, Jobs jobs) {
    this.editor = editor;
    this.transport = transport;
    studies =
        new LatestResultJob<>(
            jobs,
            subject -> {
              Clip clip = subject.clips().get(0);
              return new Study(
                  WalkMeter.measure(clip, subject.pictures()),
                  Contacts.of(clip, subject.pictures()));
            });
    studies.addListener(this::changed);
    editor.addListener(
        () -> {
          if (markedArt != null && !markedArt.equals(artOf(editor.state()))) {
            stopMarking();
          }
        });
  }

  /** All that decides where a foot is drawn. Marks outlive a change of anything else. */
  private static Object artOf(EditorState state) {
    return state.current().map(clip -> List.of(clip.name(), clip.flip(), picturesOf(clip)));
  }

  private static List<Frame> picturesOf(Clip clip) {
    return clip.frames().stream()
        .map(
            frame ->
                Frame.of(frame.area())
                    .withSheet(frame.sheet())
                    .withPage(frame.page())
                    .withTrim(frame.trim())
                    .withRotation(frame.rotation())
                    .withHotspot(clip.hotspotOf(frame)))
        .toList();
  }

  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** Empty while it is being worked out; asking starts that. */
  public Optional<Study> study() {
    // The velocity has no bearing on the art, so dragging it measures nothing again.
    return editor
        .state()
        .current()
        .flatMap(clip -> studies.ask(Subject.of(editor.state(), List.of(clip.withVelocity(null)))));
  }

  /** Pixels a second, positive to the right: from the artist's two marks, or else from the art. */
  public Optional<Double> speed() {
    if (!hasMarks()) {
      return study().flatMap(Study::walk).map(Walk::speed);
    }
    return editor
        .state()
        .current()
        .map(
            clip ->
                WalkMeter.fromMarks(
                    clip,
                    marks.get(0).frame(),
                    marks.get(0).x(),
                    marks.get(1).frame(),
                    marks.get(1).x()));
  }

  /** How fast the ground goes by: the clip's velocity, or else the speed that its art suits. */
  public Point groundVelocity() {
    return editor
        .state()
        .current()
        .map(Clip::velocity)
        .orElseGet(() -> new Point(speed().orElse(0.0), 0));
  }

  /** The frame rate at which the feet hold the ground at the clip's velocity. */
  public Optional<Double> fpsForVelocity() {
    return editor
        .state()
        .current()
        .flatMap(
            clip ->
                Optional.ofNullable(clip.velocity())
                    .flatMap(
                        velocity ->
                            speed()
                                .filter(speed -> speed * velocity.x() > 0)
                                .map(speed -> hundredths(clip.fps() * velocity.x() / speed))))
        .filter(fps -> fps > 0 && fps <= 1000);
  }

  /** Sets the velocity to the speed, and the facing to go with it. */
  public static Clip movingAt(Clip clip, double speed) {
    Clip moving = clip.withVelocity(new Point(hundredths(speed), 0));
    return Heading.toward(speed, 0)
        .filter(side -> side.facing() != clip.facing())
        .map(moving::withHeading)
        .orElse(moving);
  }

  public static double hundredths(double value) {
    return Math.rint(value * 100) / 100;
  }

  public boolean hasMarks() {
    return marks.size() == 2;
  }

  public boolean isMarking() {
    return marking;
  }

  public List<FootMark> marks() {
    return List.copyOf(marks);
  }

  /** Where the keyboard would put the next mark. */
  public double cursorX() {
    return cursorX;
  }

  public void moveCursor(double dx) {
    cursorX += dx;
    changed();
  }

  public void startMarking() {
    marks.clear();
    marking = true;
    cursorX = 0;
    markedArt = artOf(editor.state());
    transport.showFrame(transport.frame());
    changed();
  }

  /** Marks the foot in the frame that shows. After the first mark, a frame beside it shows. */
  public void mark(double x) {
    if (!marking) {
      return;
    }
    int frame = transport.frame();
    marks.removeIf(mark -> mark.frame() == frame);
    marks.add(new FootMark(frame, x));
    cursorX = x;
    marking = !hasMarks();
    if (marking) {
      transport.showFrame(neighbourOf(frame, editor.state().current().orElseThrow()));
    }
    changed();
  }

  /** The frame that plays next; or the one before, where the clip turns back or ends. */
  private static int neighbourOf(int frame, Clip clip) {
    PlayMode mode = clip.mode();
    int step = mode.direction() == PlayMode.Direction.FORWARD ? 1 : -1;
    boolean atEnd = frame + step < 0 || frame + step >= clip.frames().size();
    boolean wraps = mode.loop() && !mode.pingPong();
    return atEnd && !wraps ? frame - step : frame + step;
  }

  public void stopMarking() {
    marks.clear();
    marking = false;
    markedArt = null;
    changed();
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
