package framewalk.formats.texturepacker;

import framewalk.formats.write.EvenSteps;
import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.formats.write.JavaScript;
import framewalk.formats.write.PackedClips;
import framewalk.json.JsonText;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.playback.Schedule;
import framewalk.task.Cancellation;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes a PixiJS sprite sheet, a file a page. Pixi's own {@code animations} are only lists of
 * names, so the first file also has {@code clips}, with what an {@code AnimatedSprite} needs.
 */
public final class PixiExport {
  public static final List<ExportOption<?>> OPTIONS = PackedClips.OPTIONS;

  private static final double TICKS_PER_SECOND = 60;

  private final String name;
  private final PackedClips packed;

  private PixiExport(ExportRequest request) {
    name = request.name();
    packed = PackedClips.of(request);
  }

  public static ExportResult export(ExportRequest request) {
    return new PixiExport(WebFiles.namedForAddresses(request)).result();
  }

  private ExportResult result() {
    List<List<AtlasFrame>> pages = AtlasFrame.byPage(prefix(), packed);
    List<ExportResult.Output> files =
        IntStream.range(0, pages.size())
            .mapToObj(page -> WebFiles.file(fileOf(page), sheet(page, pages.get(page))))
            .toList();
    return packed
        .with(files)
        .carrying(Feature.EVENTS, Feature.BOXES, Feature.POINTS, Feature.ADDITIVE_BLEND)
        .withLoader(loader());
  }

  /** Pixi keeps the frames of all sheets in one cache, where two characters must not collide. */
  private String prefix() {
    return name + "/";
  }

  private String fileOf(int page) {
    return name + ".pixi" + (page == 0 ? "" : page + 1) + ".json";
  }

  private JsonText.Members sheet(int page, List<AtlasFrame> frames) {
    JsonText.Members entries = JsonText.object();
    frames.forEach(frame -> entries.put(frame.name(), frame.entry()));
    JsonText.Members sheet = JsonText.object().put("frames", entries.spread());
    if (page == 0) {
      addClips(sheet);
    }
    JsonText.Members meta = WebFiles.withPage(WebFiles.meta(), packed, page);
    if (packed.pages().size() > 1) {
      // Pixi follows the links of the file that it is given and no further, so the rest point back.
      IntStream related = page == 0 ? IntStream.range(1, packed.pages().size()) : IntStream.of(0);
      meta.put(
          "related_multi_packs",
          JsonText.array(related.mapToObj(this::fileOf).toList(), JsonText::of));
    }
    return sheet.put("meta", meta);
  }

  private void addClips(JsonText.Members sheet) {
    JsonText.Members animations = JsonText.object();
    JsonText.Members clips = JsonText.object();
    for (Clip clip : packed.clips()) {
      Cancellation.stopIfInterrupted();
      List<AtlasFrame> frames = AtlasFrame.of(prefix(), clip);
      EvenSteps even = EvenSteps.of(clip);
      animations.put(
          clip.name(), JsonText.array(even.frames(), i -> JsonText.of(frames.get(i).name())));
      clips.put(
          clip.name(),
          JsonText.object()
              .put("loop", clip.mode().loop())
              .put("blendMode", clip.look().blend() == Blend.ADD ? "add" : "normal")
              .put("animationSpeed", even.fps() / TICKS_PER_SECOND)
              .put(
                  "steps",
                  JsonText.array(Schedule.of(clip).sequence(), i -> step(frames.get(i))).spread())
              .spread());
    }
    sheet.put("animations", animations.spread()).put("clips", clips.spread());
  }

  private static JsonText step(AtlasFrame frame) {
    return frame.withGameData(
        JsonText.object().put("frame", frame.name()).put("time", frame.milliseconds()));
  }

  private String loader() {
    return """
        const data = { textureOptions: { scaleMode: "nearest" } };
        const sheet = await PIXI.Assets.load({ src: %s, data });
        function spriteOf(name) {
          const { steps, loop, blendMode } = sheet.data.clips[name];
          const textures = steps.map(({ frame, time }) => ({ texture: PIXI.Texture.from(frame), time }));
          return new PIXI.AnimatedSprite({ textures, loop, blendMode, updateAnchor: true, autoPlay: true });
        }
        app.stage.addChild(spriteOf(%s)).position.set(100, 100);
        """
        .formatted(JavaScript.string(fileOf(0)), JavaScript.string(packed.clips().get(0).name()));
  }
}
