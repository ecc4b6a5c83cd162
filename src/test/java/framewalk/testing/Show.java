package framewalk.testing;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Pictures;
import framewalk.formats.read.FormatReader;
import framewalk.formats.read.SourceFile;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.session.assets.SheetImages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What a document looks like when it plays, however its frames are stored and ordered. */
public record Show(Document document, Pictures pictures) {
  /**
   * One showing of a frame, measured from the sprite's position.
   *
   * @param art the bounds of what is visible
   * @param pixels those of {@code art}, with 0 for every clear one
   */
  public record Step(
      Rect art,
      List<Integer> pixels,
      double ms,
      List<String> events,
      Set<Box> boxes,
      Set<NamedPoint> points) {
    /** Only what the eye sees. */
    public Step seen() {
      return new Step(art, pixels, ms, List.of(), Set.of(), Set.of());
    }
  }

  /** Reads another tool's file and its images. */
  public static Show read(FormatReader reader, Path file) {
    SourceFile source = new SourceFile(file);
    assertThat(reader.recognises(source)).as("recognises " + file).isTrue();
    Document document = reader.read(source).document();
    SheetImages images = new SheetImages(source.folder()).loadedFor(document);
    assertThat(images.problems()).isEmpty();
    return new Show(document, images.picturesOf(document));
  }

  public Clip clip(String name) {
    return document.clip(name).orElseThrow(() -> new AssertionError("no clip named " + name));
  }

  /** A frame as our renderer draws it on this area round the sprite's position. */
  public Pixels draw(Clip clip, int frame, Rect area) {
    Pixels canvas = new Pixels(area.width(), area.height());
    Sprite sprite = pictures.sprite(clip, clip.frames().get(frame)).orElseThrow();
    new Renderer(canvas).draw(sprite.at(-area.x(), -area.y()));
    return canvas;
  }

  /** One pass of the clip. Durations are rounded to a microsecond. */
  public List<Step> steps(String name) {
    Clip clip = clip(name);
    return Schedule.of(clip).sequence().stream().map(frame -> step(clip, frame)).toList();
  }

  /** One pass as the eye sees it: a picture that is shown again at once is one longer step. */
  public List<Step> seen(String name) {
    List<Step> seen = new ArrayList<>();
    for (Step step : steps(name)) {
      Step last = seen.isEmpty() ? null : seen.get(seen.size() - 1);
      double ms = step.ms();
      if (last != null && last.art().equals(step.art()) && last.pixels().equals(step.pixels())) {
        ms += seen.remove(seen.size() - 1).ms();
      }
      seen.add(new Step(step.art(), step.pixels(), rounded(ms), List.of(), Set.of(), Set.of()));
    }
    return seen;
  }

  private Step step(Clip clip, int index) {
    Frame frame = clip.frames().get(index);
    Rect art = pictures.artBounds(clip, frame);
    Rect full = FrameGeometry.fullBounds(clip, frame);
    UnaryOperator<Point> shown =
        point -> clip.flip().mirror(point, full.width(), full.height()).plus(full.x(), full.y());
    Set<Box> boxes = new HashSet<>();
    for (Box box : clip.boxesOf(frame)) {
      Point middle = shown.apply(new Point(box.x() + box.width() / 2, box.y() + box.height() / 2));
      Point corner = middle.plus(-box.width() / 2, -box.height() / 2);
      boxes.add(new Box(box.name(), corner.x(), corner.y(), box.width(), box.height()));
    }
    return new Step(
        art,
        Arrays.stream(draw(clip, index, art).argb())
            .map(c -> c >>> 24 == 0 ? 0 : c)
            .boxed()
            .toList(),
        rounded(frame.hold() * 1000 / clip.fps()),
        frame.events(),
        boxes,
        frame.points().stream()
            .map(point -> new NamedPoint(point.name(), shown.apply(point.position())))
            .collect(Collectors.toSet()));
  }

  private static double rounded(double ms) {
    return Math.rint(ms * 1000) / 1000;
  }
}
