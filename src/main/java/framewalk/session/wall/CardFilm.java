package framewalk.session.wall;

import static java.util.Objects.requireNonNull;

import framewalk.analysis.Pictures;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.playback.Schedule;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sampling;
import framewalk.render.Sprite;
import framewalk.session.assets.SheetImages;
import framewalk.task.Cancellation;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A clip's art, cut out and shrunk to fit a card, so that its sheets need not stay in memory.
 *
 * @param pictures all of one size; of a long clip, only evenly spread frames
 * @param scale how far the art was shrunk; 1 if it fitted
 */
public record CardFilm(Schedule schedule, List<Pixels> pictures, double scale) {
  private static final int MOST_PICTURES = 32;

  /** How long a clip that plays once rests on its last frame. */
  private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(600);

  /** A frame's art, and where it lies from the sprite's position. */
  private record Piece(Pixels pixels, Rect bounds) {}

  /** Reads one sheet at a time, and refuses a clip with one that cannot be read. Slow. */
  static CardFilm of(Clip clip, List<Sheet> sheets, Path folder, int side) {
    int count = Math.min(clip.frames().size(), MOST_PICTURES);
    List<Frame> frames =
        IntStream.range(0, count)
            .mapToObj(i -> clip.frames().get((int) ((long) i * clip.frames().size() / count)))
            .toList();
    Map<Frame, Piece> pieces = new HashMap<>();
    frames.stream()
        .collect(Collectors.groupingBy(Frame::sheet))
        .forEach((sheet, onIt) -> cut(clip, onIt, sheets.get(sheet), folder, side, pieces));
    Rect all = pieces.values().stream().map(Piece::bounds).reduce(Rect.EMPTY, Rect::union);
    double scale = Math.min(1, side / (double) Math.max(all.width(), all.height()));
    return new CardFilm(
        Schedule.of(clip),
        frames.stream()
            .map(frame -> placed(requireNonNull(pieces.get(frame)), all, scale))
            .toList(),
        scale);
  }

  private static void cut(
      Clip clip, List<Frame> frames, Sheet sheet, Path folder, int side, Map<Frame, Piece> pieces) {
    Clip plain =
        clip.withLook(clip.look().withBlend(Blend.ALPHA))
            .withFrames(frames)
            .withEachFrame(frame -> frame.withSheet(0));
    Document alone = Document.of(List.of(sheet), List.of(plain));
    SheetImages images = new SheetImages(folder).loadedFor(alone);
    Pictures pictures = images.picturesOf(alone);
    for (int i = 0; i < frames.size(); i++) {
      Cancellation.stopIfInterrupted();
      Frame frame = plain.frames().get(i);
      images.require(alone, frame);
      Rect art = pictures.artBounds(plain, frame);
      Pixels pixels = new Pixels(Math.max(1, art.width()), Math.max(1, art.height()));
      new Renderer(pixels).draw(pictures.sprite(plain, frame).orElseThrow().at(-art.x(), -art.y()));
      pieces.put(frames.get(i), new Piece(halvedTowards(side, pixels), art));
    }
  }

  /** Smoothing looks at only four pixels, so one long step would lose thin lines. */
  private static Pixels halvedTowards(int side, Pixels pixels) {
    return Math.max(pixels.width(), pixels.height()) < 2 * side
        ? pixels
        : halvedTowards(side, placed(new Piece(pixels, pixels.bounds()), pixels.bounds(), 0.5));
  }

  private static Pixels placed(Piece piece, Rect all, double scale) {
    Pixels picture =
        new Pixels(
            (int) Math.max(1, Math.round(all.width() * scale)),
            (int) Math.max(1, Math.round(all.height() * scale)));
    Rect at = piece.bounds().moved(-all.x(), -all.y());
    new Renderer(picture, scale < 1 ? Sampling.SMOOTH : Sampling.NEAREST)
        .draw(
            Sprite.of(piece.pixels(), piece.pixels().bounds())
                .stretched(
                    at.x() * scale, at.y() * scale, at.right() * scale, at.bottom() * scale));
    return picture;
  }

  /** Empty if the clip has no frames. It starts again and again, even if it plays once. */
  public Optional<Pixels> pictureAt(long nanos) {
    if (pictures.isEmpty()) {
      return Optional.empty();
    }
    long period = schedule.passNanos() + (schedule.clip().mode().loop() ? 0 : REST_NANOS);
    long frame = schedule.frameAt(nanos % Math.max(1, period));
    return Optional.of(
        pictures.get((int) (frame * pictures.size() / schedule.clip().frames().size())));
  }

  long bytes() {
    return pictures.stream().mapToLong(picture -> 4L * picture.argb().length).sum();
  }
}
