package framewalk.formats.godot;

import static framewalk.formats.godot.Literals.entry;

import framewalk.formats.write.CentredCanvas;
import framewalk.formats.write.PackedClips;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the {@code .tres}, on a centred canvas so that a default AnimatedSprite2D is right. */
public final class SpriteFramesWriter {
  /** Godot raises any shorter duration to this. */
  public static final double LEAST_DURATION = 0.01;

  private record AtlasTexture(int page, Rect region, Rect placed) {}

  private final ResourceText text = new ResourceText("gd_resource type=\"SpriteFrames\"");
  private final List<String> pages = new ArrayList<>();
  private final Map<AtlasTexture, String> textures = new HashMap<>();
  private final CentredCanvas canvas;

  private SpriteFramesWriter(PackedClips packed) {
    canvas = CentredCanvas.around(packed.clips());
    for (int page = 0; page < packed.pages().size(); page++) {
      pages.add(text.external("Texture2D", packed.pageName(page), "page_" + page));
    }
  }

  static String write(PackedClips packed, List<Pass> passes) {
    SpriteFramesWriter writer = new SpriteFramesWriter(packed);
    // This also writes the textures, which must come before their use.
    String animations = Literals.tallArray(passes.stream().map(writer::animation));
    return writer
        .text
        .heading("resource")
        .set("animations", animations)
        .set(ClipMetadata.PROPERTY, ClipMetadata.write(passes))
        .toString();
  }

  private String animation(Pass pass) {
    Clip clip = pass.clip();
    double shortest = pass.steps().stream().mapToDouble(Frame::hold).min().orElseThrow();
    double unit = shortest < LEAST_DURATION ? shortest : 1;
    Stream<String> frames =
        pass.steps().stream()
            .map(
                step ->
                    Literals.dictionary(
                        entry("duration", Literals.real(step.hold() / unit)),
                        entry("texture", texture(clip, step))));
    return Literals.dictionary(
        entry("name", Literals.stringName(clip.name())),
        entry("speed", Literals.real(clip.fps() / unit)),
        entry("loop", clip.mode().loop()),
        entry("frames", Literals.tallArray(frames)));
  }

  private String texture(Clip clip, Frame frame) {
    return textures.computeIfAbsent(
        new AtlasTexture(frame.sheet(), frame.area(), canvas.place(clip, frame)), this::declare);
  }

  private String declare(AtlasTexture texture) {
    String id = "frame_" + textures.size();
    Rect region = texture.region();
    text.subResource("AtlasTexture", id)
        .set("atlas", pages.get(texture.page()))
        .set(
            "region",
            Literals.numbers("Rect2", region.x(), region.y(), region.width(), region.height()))
        .set(
            "margin",
            Literals.numbers(
                "Rect2",
                texture.placed().x(),
                texture.placed().y(),
                canvas.size().width() - region.width(),
                canvas.size().height() - region.height()));
    return Literals.subResource(id);
  }
}
