package framewalk.clipfile;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.files.TextFiles;
import framewalk.model.Blend;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Facing;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Layer;
import framewalk.model.Limits;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.SavedExport;
import framewalk.model.Sheet;
import framewalk.model.Source;
import framewalk.model.TintMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Clip files to read, and documents to write. */
final class Samples {
  /** Uses every key. Files like it exist, so it is never edited: a new version gets a new one. */
  static final String VERSION_1 =
      TextFiles.read(Path.of("src/test/resources/framewalk/clipfile/version-1.clips.json"));

  private static final List<String> TEXTS =
      List.of("a", "walk left", "\"q\"", "né/歩く", "🙂", "half\ud83d", "tab\tline\n\u0001", "// no");
  private static final List<Double> SIZES =
      List.of(0.0, -0.0, 1.0, 0.1, 1 / 3.0, 1e-9, 1234.5, 1e7, (double) Limits.COORDINATE);
  private static final List<Double> RATES = List.of(1.0, 10.0, 29.97, 1000 / 33.0, 1e-6, 1e6);
  private static final List<String> VALUES =
      List.of("null", "1.50", "\"x\"", "[1, { \"a\": [] }]", "{}");

  private final Random random;

  private Samples(long seed) {
    random = new Random(seed);
  }

  /** The frozen sample with one piece of text, which it must have exactly once, replaced. */
  static String with(String from, String to) {
    assertThat(VERSION_1).containsOnlyOnce(from);
    return VERSION_1.replace(from, to);
  }

  /** Documents with every key set or not, and with awkward text and numbers. */
  static Arbitrary<Document> documents() {
    return Arbitraries.longs().map(seed -> new Samples(seed).document());
  }

  private Document document() {
    List<Clip> clips = IntStream.range(0, random.nextInt(4)).mapToObj(this::clip).toList();
    return new Document(
        List.of(sheet(), sheet()),
        clips,
        some(() -> new SavedExport(text(), text(), extras())),
        extras());
  }

  private Sheet sheet() {
    return new Sheet(
        text(),
        some(() -> new Layer(text(), flag(), extras())),
        maybe(random::nextInt),
        maybe(() -> new Grid(1 + small(), 1 + small(), small(), small(), small(), small())),
        extras());
  }

  private Clip clip(int index) {
    return new Clip(
        text() + index,
        oneOf(RATES),
        new PlayMode(oneOf(List.of(PlayMode.Direction.values())), flag(), flag()),
        point(),
        new Flip(flag(), flag(), flag()),
        new Look(
            oneOf(List.of(TintMode.values())),
            maybe(random::nextInt),
            oneOf(List.of(Blend.values())),
            flag() ? 0.5 : random.nextDouble()),
        maybe(() -> oneOf(List.of(Facing.values()))),
        maybe(this::point),
        some(this::box),
        some(this::frame),
        maybe(() -> new Source(text(), maybe(this::text), extras())),
        extras());
  }

  private Frame frame() {
    return new Frame(
        rect(),
        random.nextInt(2),
        small(),
        oneOf(RATES),
        maybe(this::point),
        maybe(this::rect),
        90 * random.nextInt(4),
        some(this::text),
        some(this::box),
        some(() -> new NamedPoint(text(), point(), extras())),
        extras());
  }

  private Box box() {
    return new Box(text(), -oneOf(SIZES), oneOf(SIZES), oneOf(SIZES), oneOf(SIZES), extras());
  }

  private Rect rect() {
    return new Rect(small() - 2, small(), small(), small());
  }

  private Point point() {
    return new Point(-oneOf(SIZES), flag() ? oneOf(SIZES) : random.nextGaussian());
  }

  private Extras extras() {
    return flag()
        ? Extras.NONE
        : new Extras(Map.of(oneOf(List.of("studio", "\"歩\"")), oneOf(VALUES)), Map.of());
  }

  private String text() {
    return oneOf(TEXTS);
  }

  private int small() {
    return random.nextInt(5);
  }

  private boolean flag() {
    return random.nextBoolean();
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private <T> T maybe(Supplier<T> value) {
    return flag() ? value.get() : null;
  }

  private <T> List<T> some(Supplier<T> value) {
    return Stream.generate(value).limit(random.nextInt(3)).toList();
  }
}
