package framewalk.formats;

import framewalk.analysis.Pictures;
import framewalk.image.Cancellation;
import framewalk.model.Blend;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Look;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.TintMode;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.render.Quad;
import framewalk.render.Renderer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Turns frames into what the simplest engine can show: upright pictures with the flip, tint and
 * scale applied, on whole-pixel hotspots.
 */
public final class Baking {
  /**
   * A frame with its own hotspot, boxes and points as they are shown. Its area is all of {@code
   * picture}, which is at least 1×1 and is the same object for frames that were cut alike.
   */
  public record Baked(Frame frame, Pixels picture) {}

  /** All that decides a baked frame's pixels. */
  private record Cut(int sheet, int page, Rect area, int rotation, Flip flip, Look look) {}

  private final Pictures pictures;
  private final int scale;
  private final Map<Cut, Pixels> drawn = new HashMap<>();

  /** Refuses clips that would take more than the limit, before any memory is taken for them. */
  public Baking(List<Clip> clips, Pictures pictures, int scale) {
    this.pictures = pictures;
    this.scale = scale;
    Set<Cut> cuts = new HashSet<>();
    double area = 0;
    for (Clip clip : clips) {
      for (Frame frame : clip.frames()) {
        if (cuts.add(cutOf(clip, frame))) {
          area += Math.max(1.0, (double) frame.area().width() * frame.area().height());
        }
      }
    }
    if (area * scale * scale > Limits.PIXELS) {
      throw new FramewalkException(
          "at scale "
              + scale
              + " the frames are over the limit of 268 million pixels; use a smaller scale or"
              + " fewer clips");
    }
  }

  private static Cut cutOf(Clip clip, Frame frame) {
    return new Cut(
        frame.sheet(), frame.page(), frame.area(), frame.rotation(), clip.flip(), clip.look());
  }

  public Baked bake(Clip clip, Frame frame) {
    Cancellation.stopIfInterrupted();
    Rect original = FrameGeometry.fullBounds(clip, frame);
    Rect stored =
        frame.area().isEmpty()
            ? new Rect(original.x(), original.y(), 1, 1)
            : FrameGeometry.storedBounds(clip, frame);
    // Engines cut off whatever leaves the full frame.
    Rect full = original.union(stored);
    Pixels picture = drawn.computeIfAbsent(cutOf(clip, frame), cut -> draw(clip, frame, stored));
    UnaryOperator<Point> shown =
        point -> {
          Point mirrored = clip.flip().mirror(point, original.width(), original.height());
          return scaled(mirrored.plus(original.x() - full.x(), original.y() - full.y()));
        };
    Rect trim =
        new Rect(
            scaled(stored.x() - full.x()),
            scaled(stored.y() - full.y()),
            scaled(full.width()),
            scaled(full.height()));
    Frame baked =
        frame
            .withSheet(0)
            .withPage(0)
            .withArea(picture.bounds())
            .withRotation(0)
            .withTrim(trim)
            .withHotspot(scaled(new Point(-full.x(), -full.y())))
            .withBoxes(clip.boxesOf(frame).stream().map(box -> moved(box, shown)).toList())
            .withPoints(
                frame.points().stream()
                    .map(point -> point.withPosition(shown.apply(point.position())))
                    .toList());
    return new Baked(baked, picture);
  }

  /** The clip to hold baked frames: nothing that they have already is applied again. */
  public Clip holding(Clip clip, List<Frame> frames) {
    Point velocity = clip.velocity();
    return clip.withFrames(frames)
        .withHotspot(clip.hotspotOf(frames.get(0)))
        .withFlip(Flip.NONE)
        .withLook(clip.look().withTint(null).withTintMode(TintMode.MULTIPLY))
        .withBoxes(List.of())
        .withVelocity(velocity == null ? null : scaled(velocity))
        .withSource(null);
  }

  private Pixels draw(Clip clip, Frame frame, Rect stored) {
    Pixels picture = new Pixels(stored.width() * scale, stored.height() * scale);
    Quad quad =
        pictures
            .sprite(clip.withLook(clip.look().withBlend(Blend.ALPHA)), frame)
            .orElseThrow()
            .stretched(0, 0, picture.width(), picture.height());
    new Renderer(picture).draw(quad);
    return picture;
  }

  private static Box moved(Box box, UnaryOperator<Point> shown) {
    Point one = shown.apply(new Point(box.x(), box.y()));
    Point other = shown.apply(new Point(box.x() + box.width(), box.y() + box.height()));
    return box.withBounds(
        Math.min(one.x(), other.x()),
        Math.min(one.y(), other.y()),
        Math.abs(one.x() - other.x()),
        Math.abs(one.y() - other.y()));
  }

  private Point scaled(Point point) {
    return new Point(point.x() * scale, point.y() * scale);
  }

  /** One too large is left so, for {@link Rect} to refuse. */
  private int scaled(int length) {
    return (int) ((double) length * scale);
  }
}
