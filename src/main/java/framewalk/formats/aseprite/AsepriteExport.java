package framewalk.formats.aseprite;

import framewalk.formats.texturepacker.FrameEntries;
import framewalk.formats.write.CentredCanvas;
import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.formats.write.JavaScript;
import framewalk.formats.write.PackedClips;
import framewalk.json.JsonText;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the JSON that Aseprite exports, for the many engines that read it. Each clip is a tag over
 * frames of its own. All frames lie on one {@link CentredCanvas}, since most loaders ignore pivots.
 */
public final class AsepriteExport {
  public static final List<ExportOption<?>> OPTIONS = PackedClips.OPTIONS;

  private AsepriteExport() {}

  public static ExportResult export(ExportRequest request) {
    PackedClips packed = PackedClips.of(request).onOnePage("Aseprite's JSON");
    CentredCanvas canvas = CentredCanvas.around(packed.clips());
    List<JsonText> frames = new ArrayList<>();
    List<JsonText> tags = new ArrayList<>();
    SliceTracks slices = new SliceTracks(canvas);
    EventLayers events = new EventLayers();
    List<TagPlan> plans = packed.clips().stream().map(TagPlan::of).toList();
    for (TagPlan plan : plans) {
      tags.add(plan.toJson(frames.size()));
      for (TagPlan.Step step : plan.steps()) {
        Cancellation.stopIfInterrupted();
        Frame frame = step.frame();
        slices.add(frames.size(), plan.clip(), frame);
        events.add(frames.size(), frame.events());
        frames.add(
            FrameEntries.write(frame.area(), canvas.place(plan.clip(), frame), canvas.size())
                .put("duration", step.milliseconds())
                // Phaser looks a tag's frames up by their number.
                .put("filename", Integer.toString(frames.size())));
      }
    }
    JsonText meta =
        metaOf(packed)
            .put("frameTags", lines(tags))
            .put("layers", lines(events.toJson()))
            .put("slices", lines(slices.toJson()))
            .spread();
    String json = JsonText.object().put("frames", lines(frames)).put("meta", meta).spread().text();
    String file = request.name() + ".json";
    return packed
        .with(List.of(ExportResult.Output.text(file, json + "\n")))
        .carrying(Feature.EVENTS, Feature.BOXES, Feature.POINTS)
        .withWarnings(
            Stream.concat(TagPlan.warning(plans).stream(), slices.warning().stream()).toList())
        .withLoader(loader(request.textureKey(), file, packed));
  }

  /** Typed loaders refuse a file that lacks any of these. */
  private static JsonText.Members metaOf(PackedClips packed) {
    Pixels page = packed.pages().get(0);
    return JsonText.object()
        .put("app", "Framewalk")
        .put("version", "1")
        .put("image", packed.pageName(0))
        .put("format", "RGBA8888")
        .put("size", JsonText.object().put("w", page.width()).put("h", page.height()))
        .put("scale", "1");
  }

  private static JsonText lines(List<JsonText> items) {
    return JsonText.array(items, item -> item).spread();
  }

  private static String loader(String texture, String file, PackedClips packed) {
    Clip clip = packed.clips().get(0);
    String key = JavaScript.string(texture);
    return String.join(
        "\n",
        "// Phaser, in preload():",
        "this.load.aseprite("
            + key
            + ", "
            + JavaScript.address(packed.pageName(0))
            + ", "
            + JavaScript.address(file)
            + ");",
        "// In create(). Phaser loops a tag only when told to, with repeat: -1.",
        "this.anims.createFromAseprite(" + key + ");",
        "this.add.sprite(100, 100, " + key + ")",
        "  .play({ key: "
            + JavaScript.string(clip.name())
            + ", repeat: "
            + (clip.mode().loop() ? -1 : 0)
            + " });");
  }
}
