package framewalk.ui.lab;

import framewalk.edit.HotspotPreset;
import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.lab.Gaits;
import framewalk.session.lab.Subject;
import framewalk.session.lab.TestDrive;
import framewalk.session.preview.Transport;
import framewalk.task.Jobs;
import framewalk.task.LatestResultJob;
import framewalk.ui.canvas.Backdrop;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Display;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.control.Controls;
import framewalk.ui.files.ImageFlow;
import framewalk.ui.theme.Ink;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;

/** The test drive: arrow keys or WASD walk the character over a backdrop of the user's choice. */
public final class DriveStage implements LabStage {
  private static final Map<KeyCode, Facing> KEYS =
      Map.of(
          KeyCode.LEFT,
          Facing.LEFT,
          KeyCode.A,
          Facing.LEFT,
          KeyCode.RIGHT,
          Facing.RIGHT,
          KeyCode.D,
          Facing.RIGHT,
          KeyCode.UP,
          Facing.UP,
          KeyCode.W,
          Facing.UP,
          KeyCode.DOWN,
          Facing.DOWN,
          KeyCode.S,
          Facing.DOWN);

  /** The character takes at most this share of the stage's height, to leave room to walk. */
  private static final double SHARE_OF_HEIGHT = 0.45;

  private final Editor editor;
  private final Transport transport;
  private final Display display;
  private final Viewport viewport;
  private final TestDrive drive = new TestDrive();
  private final LatestResultJob<Subject, Gaits> gaits;
  private final Label text = Controls.label("", "stage-caption");
  private final HBox caption;
  private @Nullable Pixels backdrop;
  private Rect extent = Rect.EMPTY;
  private long lastNanos;

  public DriveStage(
      Editor editor, Transport transport, Jobs jobs, Display display, ImageFlow images) {
    this.editor = editor;
    this.transport = transport;
    this.display = display;
    viewport = new Viewport(editor, display, this, this::fitting, () -> Viewport.Tool.NONE);
    viewport.setId("drive");
    viewport.setFocusTraversable(true);
    Controls.keepKeys(viewport, KEYS.keySet());
    viewport.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event ->
            key(
                event,
                way -> {
                  transport.run();
                  drive.press(way);
                }));
    viewport.addEventHandler(KeyEvent.KEY_RELEASED, event -> key(event, drive::release));
    viewport
        .focusedProperty()
        .addListener((property, before, focused) -> KEYS.values().forEach(drive::release));
    viewport.sceneProperty().addListener((property, before, now) -> refresh());
    gaits = new LatestResultJob<>(jobs, Gaits::new);
    gaits.addListener(this::refresh);
    editor.addListener(this::refresh);
    display.ticker().whileShown(viewport, this::tick);

    text.setId("drive-caption");
    Button clear = Controls.tool("clear-backdrop", Material2AL.CLOSE, () -> setBackdrop(null));
    caption =
        Controls.row(
            "inline",
            Controls.button(
                "drive-backdrop",
                Messages.of("drive.backdrop"),
                () -> images.chooseImage(this::setBackdrop)),
            clear,
            text);
    viewport.addListener(() -> Controls.showIf(backdrop != null, clear));
  }

  @Override
  public Viewport viewport() {
    return viewport;
  }

  @Override
  public Node caption() {
    return caption;
  }

  private void setBackdrop(@Nullable Pixels image) {
    backdrop = image;
    viewport.requestFocus();
    viewport.changed();
  }

  private Camera fitting(Size view) {
    return Camera.centring(
        extent,
        view,
        Camera.fittingZoom(extent.size(), view.width(), view.height() * SHARE_OF_HEIGHT));
  }

  /** The current clip goes first, so that it is the one driven if several have a like name. */
  private void refresh() {
    if (viewport.getScene() != null) {
      EditorState state = editor.state();
      List<Clip> clips =
          Stream.concat(state.current().stream(), state.document().clips().stream())
              .distinct()
              .toList();
      extent = editor.state().clipArt();
      gaits.ask(Subject.of(state, clips)).ifPresent(drive::use);
      lastNanos = transport.clockNanos();
      tick();
    }
  }

  private void key(KeyEvent event, Consumer<Facing> effect) {
    drive.setPace(event.isShiftDown() ? Gaits.Pace.RUN : Gaits.Pace.WALK);
    Facing way = KEYS.get(event.getCode());
    if (way != null) {
      effect.accept(way);
      event.consume();
    }
  }

  private void tick() {
    Camera camera = viewport.camera();
    Size view = viewport.pixelSize();
    long now = transport.clockNanos();
    // Measured from the art's centre, so that half of the character is always in view.
    Camera centred =
        camera.moved(
            (extent.x() + extent.width() / 2.0) * camera.zoom(),
            (extent.y() + extent.height() / 2.0) * camera.zoom());
    drive.advance(
        now - lastNanos,
        new Camera(1, 0, 0)
            .toScreen(
                centred.artX(0),
                centred.artY(0),
                centred.artX(view.width()),
                centred.artY(view.height())));
    lastNanos = now;
    text.setText(captionText());
    viewport.changed();
  }

  private String captionText() {
    if (drive.speed() > 0) {
      boolean assumed = gaits.last().filter(Gaits::assumesFacing).isPresent();
      return Messages.of(
          assumed ? "drive.assuming" : "drive.moving",
          drive.clip().name(),
          Math.round(drive.speed()));
    }
    return Messages.of(viewport.isFocused() ? "drive.hint" : "drive.unfocused");
  }

  @Override
  public void paint(Pixels target) {
    Camera camera = viewport.camera();
    Renderer renderer = new Renderer(target, display.view().samplingAt(camera.zoom()));
    Backdrop.paint(display, target, List.of(), 1);
    StageFloor.paint(target, camera, 0, 0, display.colors().argb(Ink.BELT));
    if (backdrop != null) {
      Point centre = HotspotPreset.CENTRE.in(backdrop.size()).rounded();
      renderer.draw(camera.place(Sprite.of(backdrop, backdrop.bounds()).withHotspot(centre)));
    }
    Camera atCharacter =
        camera.moved(drive.position().x() * camera.zoom(), drive.position().y() * camera.zoom());
    drive
        .frame()
        .filter(frame -> frame.sheet() < editor.state().document().sheets().size())
        .flatMap(frame -> editor.state().pictures().sprite(drive.clip(), frame))
        .map(atCharacter::place)
        .ifPresent(renderer::draw);
  }
}
