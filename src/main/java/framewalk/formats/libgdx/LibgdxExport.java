package framewalk.formats.libgdx;

import static framewalk.formats.libgdx.MarkFields.line;

import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.formats.write.PackedClips;
import framewalk.formats.write.UnrolledClip;
import framewalk.json.JsonText;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the pages and {@code NAME.atlas}. A clip is the regions of its name, as they play. */
public final class LibgdxExport {
  public static final List<ExportOption<?>> OPTIONS = PackedClips.OPTIONS;

  /** A line with a colon is taken for a field, and names are trimmed. */
  private static final Pattern NOT_IN_NAMES = Pattern.compile("[:\\x00-\\x1f\\p{Cs}]|\\A | \\z");

  private static final String LOADER =
      """
      String clip = %s;
      TextureAtlas atlas = new TextureAtlas(Gdx.files.internal(%s));
      TextureAtlas.AtlasRegion first = atlas.findRegion(clip);
      Animation<Sprite> animation = new Animation<>(
          first.findValue("micros")[0] / 1e6f, atlas.createSprites(clip),
          first.findValue("loop")[0] == 1 ? Animation.PlayMode.LOOP : Animation.PlayMode.NORMAL);
      // In render(), with the time in seconds:
      Sprite sprite = animation.getKeyFrame(time);
      sprite.setPosition(x - sprite.getWidth() / 2, y - sprite.getHeight() / 2);
      sprite.draw(batch);
      """;

  private LibgdxExport() {}

  public static ExportResult export(ExportRequest request) {
    PackedClips packed = PackedClips.of(request);
    List<UnrolledClip> clips = UnrolledClip.allOf(packed, NOT_IN_NAMES);
    String file = request.name() + ".atlas";
    List<String> warnings = new ArrayList<>(UnrolledClip.warnings(clips));
    if (packed.clips().stream()
        .flatMap(clip -> clip.frames().stream())
        .anyMatch(MarkFields::needsRounding)) {
      warnings.add(
          "libGDX reads whole numbers only, so boxes and points were rounded; put them on whole pixels");
    }
    return packed
        .with(List.of(ExportResult.Output.text(file, atlas(packed, clips))))
        .carrying(Feature.EVENTS, Feature.BOXES, Feature.POINTS)
        .withWarnings(warnings)
        // JSON's escapes are Java's too, for a name that has no control characters.
        .withLoader(
            LOADER.formatted(JsonText.of(clips.get(0).name()).text(), JsonText.of(file).text()));
  }

  private static String atlas(PackedClips packed, List<UnrolledClip> clips) {
    List<StringBuilder> pages = new ArrayList<>();
    for (Pixels page : packed.pages()) {
      pages.add(
          new StringBuilder(packed.pageName(pages.size()) + "\n")
              .append(line("size", page.width(), page.height()))
              .append("  filter:Nearest,Nearest\n"));
    }
    for (UnrolledClip clip : clips) {
      for (int index = 0; index < clip.steps().size(); index++) {
        Cancellation.stopIfInterrupted();
        appendRegion(pages.get(clip.steps().get(index).frame().sheet()), clip, index);
      }
    }
    return String.join("\n", pages);
  }

  private static void appendRegion(StringBuilder out, UnrolledClip clip, int index) {
    UnrolledClip.Step step = clip.steps().get(index);
    Rect area = step.frame().area();
    Rect trim = step.trim();
    out.append(clip.name() + "\n")
        .append(line("index", index))
        .append(line("bounds", area.x(), area.y(), area.width(), area.height()))
        .append(
            line(
                "offsets",
                trim.x(),
                trim.height() - trim.y() - area.height(),
                trim.width(),
                trim.height()))
        .append(line("origin", step.hotspot().x(), trim.height() - step.hotspot().y()))
        .append(line("micros", Math.max(1, Math.min(Integer.MAX_VALUE, 1e6 / clip.fps()))))
        .append(line("loop", clip.clip().mode().loop() ? 1 : 0))
        .append(MarkFields.linesOf(step));
    step.fields().forEach((key, value) -> out.append("  " + key + ":" + value + "\n"));
  }
}
