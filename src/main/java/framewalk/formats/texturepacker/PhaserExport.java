package framewalk.formats.texturepacker;

import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.formats.write.JavaScript;
import framewalk.formats.write.PackedClips;
import framewalk.json.JsonText;
import framewalk.model.Clip;
import framewalk.model.PlayMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes an atlas and an animation file for Phaser 3 and 4. */
public final class PhaserExport {
  public static final List<ExportOption<?>> OPTIONS = PackedClips.OPTIONS;

  /**
   * A frame's duration replaces the animation's frame time from Phaser 3.80 on, and is added to it
   * before. At this rate the frame time is a microsecond, so both play alike.
   */
  private static final double RATE_BESIDE_DURATIONS = 1e6;

  /** Phaser keeps its animations in a plain object, which these keys would break. */
  private static final Set<String> UNUSABLE_KEYS = Set.of("__proto__", "hasOwnProperty");

  private final String name;
  private final String texture;
  private final PackedClips packed;

  private PhaserExport(ExportRequest request) {
    name = request.name();
    texture = request.textureKey();
    packed = PackedClips.of(request);
  }

  public static ExportResult export(ExportRequest request) {
    return new PhaserExport(WebFiles.namedForAddresses(request)).result();
  }

  private ExportResult result() {
    JsonText.Members animations =
        JsonText.object().put("anims", JsonText.array(packed.clips(), this::animation).spread());
    return packed
        .with(
            List.of(
                WebFiles.file(atlasFile(), atlas()), WebFiles.file(animationFile(), animations)))
        .carrying(Feature.EVENTS, Feature.BOXES, Feature.POINTS)
        .withWarnings(renamings())
        .withLoader(loader());
  }

  private String atlasFile() {
    return name + ".phaser.json";
  }

  private String animationFile() {
    return name + ".anims.json";
  }

  private JsonText.Members atlas() {
    List<List<AtlasFrame>> pages = AtlasFrame.byPage("", packed);
    if (pages.size() == 1) {
      JsonText.Members frames = JsonText.object();
      pages.get(0).forEach(frame -> frames.put(frame.name(), frame.withGameData(frame.entry())));
      return JsonText.object()
          .put("frames", frames.spread())
          .put("meta", WebFiles.withPage(WebFiles.meta(), packed, 0));
    }
    List<Integer> numbers = IntStream.range(0, pages.size()).boxed().toList();
    return JsonText.object()
        .put("textures", JsonText.array(numbers, page -> texture(page, pages.get(page))).spread())
        .put("meta", WebFiles.meta());
  }

  private JsonText texture(int page, List<AtlasFrame> frames) {
    JsonText.Container entries =
        JsonText.array(
            frames, frame -> frame.withGameData(frame.entry().put("filename", frame.name())));
    return WebFiles.withPage(JsonText.object(), packed, page)
        .put("frames", entries.spread())
        .spread();
  }

  private JsonText animation(Clip clip) {
    List<AtlasFrame> frames = new ArrayList<>(AtlasFrame.of("", clip));
    if (clip.mode().direction() == PlayMode.Direction.REVERSE) {
      Collections.reverse(frames);
    }
    boolean even = clip.frames().stream().allMatch(frame -> frame.hold() == 1);
    Function<AtlasFrame, JsonText> step =
        frame ->
            JsonText.object()
                .put("key", texture)
                .put("frame", frame.name())
                .put("duration", even ? null : JsonText.of(frame.milliseconds()));
    return JsonText.object()
        .put("key", keyOf(clip))
        .put("type", "frame")
        .put("frameRate", even ? clip.fps() : RATE_BESIDE_DURATIONS)
        .put("repeat", clip.mode().loop() ? -1 : 0)
        // Phaser would show a lone frame twice.
        .put("yoyo", clip.mode().pingPong() && frames.size() > 1)
        .put("frames", JsonText.array(frames, step).spread())
        .spread();
  }

  private String keyOf(Clip clip) {
    String key = clip.name();
    if (UNUSABLE_KEYS.contains(key)) {
      do {
        key += "_";
      } while (packed.document().clip(key).isPresent());
    }
    return key;
  }

  private List<String> renamings() {
    return packed.clips().stream()
        .filter(clip -> UNUSABLE_KEYS.contains(clip.name()))
        .map(
            clip ->
                "Phaser cannot name an animation \""
                    + clip.name()
                    + "\"; play it as \""
                    + keyOf(clip)
                    + "\"")
        .toList();
  }

  private String loader() {
    String loadAtlas =
        packed.pages().size() == 1
            ? call("load.atlas", texture, packed.pageName(0), atlasFile())
            : call("load.multiatlas", texture, atlasFile());
    return """
        function preload() {
          %s;
          %s;
        }
        function create() {
          this.add.sprite(100, 100, %s).play(%s);
        }
        """
        .formatted(
            loadAtlas,
            call("load.animation", texture + ".anims", animationFile()),
            JavaScript.string(texture),
            JavaScript.string(keyOf(packed.clips().get(0))));
  }

  private static String call(String method, String... texts) {
    return Stream.of(texts)
        .map(JavaScript::string)
        .collect(Collectors.joining(", ", "this." + method + "(", ")"));
  }
}
