package framewalk.formats.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.aseprite.SheetExporterModel.Dot;
import framewalk.formats.aseprite.SheetExporterModel.Layer;
import framewalk.formats.aseprite.SheetExporterModel.Option;
import framewalk.formats.aseprite.SheetExporterModel.Sprite;
import framewalk.formats.aseprite.SheetExporterModel.Tag;
import framewalk.formats.aseprite.sheet.AsepriteJsonReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.session.assets.SheetImages;
import framewalk.testing.Show;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random sprites, exported with random options, must come back as they were drawn. */
class ExportOptionsPropertyTest {
  private static final int ROUNDS = Integer.getInteger("framewalk.fuzzRounds", 300);
  private static final Pattern DOUBT =
      Pattern.compile("unclear|were taken to start|was taken for|cover none|as listed|do not fit");
  private static final List<String> TITLES =
      List.of("cat", "dog 2", "orc_01", "16x16 hero", "bat (old)", "no #1", "idle elf");
  private static final List<String> TAGS =
      List.of("idle", "run", "run fast", "attack 1", "attack2", "hit #3", "die (big)", "[jump]");
  private static final List<String> LAYERS = List.of("Layer 1", "Layer 2", "body", "hat (red)");
  private static final List<String> FULL_FORMATS =
      List.of(
          "",
          "",
          "{title}_{layer}_{tag}_{frame}",
          "{title}/{tag}/{layer}/{frame001}.png",
          "{title} {layer} {tag} {tagframe}",
          "{frame1}-{title}-{tag}-{layer}");

  @TempDir Path folder;

  /** The pixels of each frame of a clip. */
  private record Reel(String name, List<String> frames) {}

  private record Outcome(List<Reel> wanted, List<Reel> got, List<String> warnings) {}

  @Test
  void oneFileComesBackExactlyWhenNoFrameIsLeftOut() {
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      Set<Option> options = someOptions(random);
      options.remove(Option.IGNORE_EMPTY);

      Outcome outcome = exportAndRead(1, options, random);

      assertThat(outcome.got()).as("seed " + seed).isEqualTo(outcome.wanted());
    }
  }

  @ParameterizedTest
  @CsvSource({"1, true", "2, false", "3, false", "2, true"})
  void everyTagWithArtComesBackOrAWarningNamesTheDoubt(int files, boolean ignoreEmpty) {
    int misread = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      Set<Option> options = someOptions(random);
      options.remove(Option.IGNORE_EMPTY);
      if (ignoreEmpty) {
        options.add(Option.IGNORE_EMPTY);
      }

      Outcome outcome = exportAndRead(files, options, random);

      if (!withArt(outcome.got()).equals(withArt(outcome.wanted()))) {
        misread++;
        assertThat(outcome.warnings())
            .as("seed " + seed + ": " + outcome)
            .anyMatch(warning -> DOUBT.matcher(warning).find());
      }
    }
    assertThat(misread).isLessThan(ROUNDS / 15);
  }

  private static List<Reel> withArt(List<Reel> reels) {
    return reels.stream()
        .filter(reel -> !reel.frames().stream().allMatch(String::isEmpty))
        .toList();
  }

  private static Set<Option> someOptions(Random random) {
    Set<Option> options = EnumSet.noneOf(Option.class);
    Arrays.stream(Option.values()).filter(option -> random.nextInt(3) == 0).forEach(options::add);
    options.remove(Option.UNLISTED_TAGS);
    return options;
  }

  private Outcome exportAndRead(int files, Set<Option> options, Random random) {
    String format = FULL_FORMATS.get(random.nextInt(FULL_FORMATS.size()));
    if (!format.isEmpty()) {
      options.remove(Option.UNLISTED_LAYERS);
      options.remove(Option.TITLE_IN_TAG_NAMES);
    }
    SheetExporterModel exporter = new SheetExporterModel(options, format);
    List<Sprite> sprites =
        some(TITLES, files, random).stream().map(title -> sprite(title, random)).toList();
    boolean oneTag = sprites.size() == 1 && random.nextInt(5) == 0;
    List<Reel> wanted = new ArrayList<>();
    for (Sprite sprite : sprites) {
      Tag only = oneTag ? sprite.tags().get(random.nextInt(sprite.tags().size())) : null;
      exporter.add(sprite, only);
      sprite.tags().stream()
          .filter(tag -> only == null || (tag.from() >= only.from() && tag.to() <= only.to()))
          .forEach(tag -> wanted.add(reelOf(exporter.listedName(sprite, tag), sprite, tag)));
    }
    if (exporter.isEmpty()) {
      return new Outcome(List.of(), List.of(), List.of());
    }
    Imported imported = new AsepriteJsonReader().read(new SourceFile(exporter.write(folder)));
    SheetImages images = new SheetImages(folder).loadedFor(imported.document());
    Show show = new Show(imported.document(), images.picturesOf(imported.document()));
    List<Reel> got = imported.document().clips().stream().map(clip -> reelOf(clip, show)).toList();
    return new Outcome(wanted, got, imported.warnings());
  }

  private static List<String> some(List<String> names, int count, Random random) {
    List<String> shuffled = new ArrayList<>(names);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, count);
  }

  /** Some of its frames are in no tag, and some of its tags are inside others. */
  private static Sprite sprite(String title, Random random) {
    List<Tag> tags = new ArrayList<>();
    int frames = 0;
    for (String name : some(TAGS, 1 + random.nextInt(3), random)) {
      Tag outer = tags.isEmpty() ? null : tags.get(tags.size() - 1);
      if (outer != null && outer.to() - outer.from() > 1 && random.nextInt(4) == 0) {
        tags.add(new Tag(name, outer.from() + 1, outer.to() - random.nextInt(2)));
      } else {
        int from = frames + (random.nextInt(6) == 0 ? 1 : 0);
        frames = from + 1 + random.nextInt(4);
        tags.add(new Tag(name, from, frames - 1));
      }
    }
    frames += random.nextInt(6) == 0 ? 1 : 0;
    List<Layer> layers = new ArrayList<>();
    for (String name : some(LAYERS, 1 + random.nextInt(3), random)) {
      Map<Integer, Dot> cels = new HashMap<>();
      for (int frame = 0; frame < frames; frame++) {
        if (random.nextInt(5) > 0) {
          cels.put(
              frame,
              new Dot(
                  1 + random.nextInt(2), 1 + random.nextInt(3), 0xff000001 + random.nextInt(9)));
        }
      }
      layers.add(new Layer(name, cels));
    }
    // A file with no art at all leaves nothing of itself in the sheet but its tags.
    Tag drawn = tags.get(random.nextInt(tags.size()));
    int frame = drawn.from() + random.nextInt(drawn.to() - drawn.from() + 1);
    layers.get(0).cels().putIfAbsent(frame, new Dot(0, 0, 0xff000001));
    return new Sprite(title, frames, tags, layers);
  }

  private static Reel reelOf(String name, Sprite sprite, Tag tag) {
    return new Reel(
        name,
        IntStream.rangeClosed(tag.from(), tag.to())
            .mapToObj(frame -> dotsOf(sprite.picture(frame, sprite.layers())))
            .toList());
  }

  private static Reel reelOf(Clip clip, Show show) {
    return new Reel(
        clip.name().replaceFirst("_[23]$", ""),
        IntStream.range(0, clip.frames().size())
            .mapToObj(frame -> dotsOf(show.draw(clip, frame, Rect.of(SheetExporterModel.CANVAS))))
            .toList());
  }

  private static String dotsOf(Pixels picture) {
    StringBuilder dots = new StringBuilder();
    for (int i = 0; i < picture.argb().length; i++) {
      if (picture.argb()[i] >>> 24 != 0) {
        dots.append((char) ('a' + i)).append(picture.argb()[i] & 0xff);
      }
    }
    return dots.toString();
  }
}
