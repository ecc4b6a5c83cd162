package framewalk.ui.canvas;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.ui.kit.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A small moving picture of a clip, enlarged to its art. It repaints only when its frame changes.
 */
public final class Thumbnail extends StackPane {
  /** Enough frames to find the art's extent, however long the clip is. */
  private static final int FRAMES_MEASURED = 64;

  private final Workbench bench;
  private final PixelView view;
  private @Nullable Schedule schedule;
  private Pictures pictures = frame -> Optional.empty();
  private List<Optional<Picture>> sources = List.of();
  private Rect extent = Rect.EMPTY;
  private int frame;

  public Thumbnail(Workbench bench, double size) {
    this.bench = bench;
    view = new PixelView(bench, this::paint);
    getChildren().add(view);
    getStyleClass().add("thumbnail");
    setMinSize(size, size);
    setPrefSize(size, size);
    setMaxSize(size, size);
    bench.ticker().whileShown(this, this::tick);
  }

  /** Shows a clip on the open document's sheets. */
  public void show(Clip clip) {
    show(clip, bench.state().pictures());
  }

  public void show(Clip clip, Pictures from) {
    Clip measured = sampleOf(clip);
    List<Optional<Picture>> newSources = measured.frames().stream().map(from::of).toList();
    pictures = from;
    if (schedule != null && schedule.clip().equals(clip) && newSources.equals(sources)) {
      return;
    }
    sources = newSources;
    schedule = Schedule.of(clip);
    extent = from.artBounds(measured);
    frame = bench.transport().thumbnailFrame(schedule);
    view.repaint();
  }

  public void clear() {
    schedule = null;
    pictures = none -> Optional.empty();
    sources = List.of();
  }

  /** The clip with few enough of its frames to measure during an edit. */
  public static Clip sampleOf(Clip clip) {
    List<Frame> frames = clip.frames();
    return clip.withFrames(
        IntStream.iterate(0, i -> i < frames.size(), i -> i + 1 + frames.size() / FRAMES_MEASURED)
            .mapToObj(frames::get)
            .toList());
  }

  private void tick() {
    int now = schedule == null ? frame : bench.transport().thumbnailFrame(schedule);
    if (now != frame) {
      frame = now;
      view.repaint();
    }
  }

  private void paint(Pixels target) {
    Backdrop.paint(bench, target, List.of(), 1);
    if (schedule == null || frame == Schedule.NO_FRAME) {
      return;
    }
    Clip clip = schedule.clip();
    Camera camera = Camera.fitting(extent, target.size(), 0);
    Renderer renderer = new Renderer(target, bench.view().samplingAt(camera.zoom()));
    pictures.sprite(clip, clip.frames().get(frame)).map(camera::place).ifPresent(renderer::draw);
  }
}
