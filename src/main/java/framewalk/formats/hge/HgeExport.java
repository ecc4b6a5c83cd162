package framewalk.formats.hge;

import framewalk.formats.write.EvenSteps;
import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.formats.write.PackedClips;
import framewalk.formats.write.SizeAdvice;
import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.task.Cancellation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes a resource script with an {@code HgeAnimation} for each clip, and its textures. */
public final class HgeExport {
  /** The cells of an animation must touch, which leaves no room to extrude their edges. */
  public static final List<ExportOption<?>> OPTIONS =
      PackedClips.OPTIONS.stream().filter(option -> !option.equals(PackedClips.EXTRUDE)).toList();

  private HgeExport() {}

  public static ExportResult export(ExportRequest asked) {
    ExportRequest request = asked.withName(ScriptNames.stem(asked.name()));
    List<HgeAnimation> animations = new ArrayList<>();
    Set<Run> runs = new LinkedHashSet<>();
    double pixels = 0;
    for (Clip clip : request.clips()) {
      Cancellation.stopIfInterrupted();
      HgeAnimation animation =
          HgeAnimation.of(clip, request.pictures(), PackedClips.packingOf(request.options()));
      pixels += runs.add(animation.run()) ? animation.run().pixelsAt(request.options().scale()) : 0;
      checkRoom(animation, pixels, request);
      animations.add(animation);
    }
    return written(request, animations, RunLayout.of(runs, request.options()));
  }

  private static void checkRoom(HgeAnimation animation, double pixelsSoFar, ExportRequest request) {
    ExportOptions options = request.options();
    Run run = animation.run();
    if (pixelsSoFar > Limits.PIXELS) {
      throw new FramewalkException(
          "the cells are over the limit of 268 million pixels; even out any holds, or "
              + SizeAdvice.forAtlas(request));
    }
    if (!RunLayout.fits(run, options)) {
      throw new FramewalkException(
          String.format(
              Locale.ROOT,
              "clip \"%s\" is a run of %d at %d×%d, which HGE needs on one texture of at most %d a"
                  + " side; raise the largest page size, trim, or even out the holds",
              animation.clip().name(),
              run.cells().size(),
              run.cellSize().width() * options.scale(),
              run.cellSize().height() * options.scale(),
              PackedClips.packingOf(options).longestSide()));
    }
  }

  private static ExportResult written(
      ExportRequest request, List<HgeAnimation> animations, RunLayout layout) {
    // Every clip claims a name, so that one exported alone gets the name that it always does.
    ScriptNames names = new ScriptNames(request.allClips());
    ScriptText script = new ScriptText();
    List<ExportResult.Output> files = new ArrayList<>();
    for (int texture : IntStream.range(0, layout.textureCount()).toArray()) {
      String file = request.withOwnPages("hge").pageName(texture);
      script.addTexture(file);
      files.add(ExportResult.Output.png(file, () -> layout.draw(texture, request.pictures())));
    }
    for (HgeAnimation animation : animations) {
      RunLayout.Spot spot = layout.spotOf(animation.run());
      script.addAnimation(
          names.of(animation.clip()),
          animation,
          request.withOwnPages("hge").pageName(spot.texture()),
          spot.first(),
          request.options().scale());
    }
    String file = request.name() + ".res";
    files.add(ExportResult.Output.text(file, script.text()));
    return ExportResult.of(files)
        .carrying(Feature.ADDITIVE_BLEND)
        .withWarnings(warnings(request, names))
        .withLoader(loader(file, names.of(animations.get(0).clip())));
  }

  private static List<String> warnings(ExportRequest request, ScriptNames names) {
    List<String> warnings = new ArrayList<>(EvenSteps.warnings(request.clips()));
    warnings.addAll(names.warnings(request.clips()));
    if (!StandardCharsets.US_ASCII.newEncoder().canEncode(request.name())) {
      warnings.add(
          "the script names its textures in UTF-8, and HGE opens files in the system's code page;"
              + " give the clip file an ASCII name");
    }
    return warnings;
  }

  private static String loader(String file, String animation) {
    return String.join(
        "\n",
        "hgeResourceManager *resources = new hgeResourceManager(" + literal(file) + ");",
        "hgeAnimation *animation = resources->GetAnimation(" + literal(animation) + ");",
        "animation->Play();",
        "// Each frame: animation->Update(hge->Timer_GetDelta()); animation->Render(x, y);");
  }

  /** A C++ string of the script's bytes, whatever encoding the compiler assumes. */
  private static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
      if (unit < 0) {
        literal.append('\\').append(Integer.toOctalString(Byte.toUnsignedInt(unit)));
      } else {
        // Two question marks would start a trigraph.
        literal.append(unit == '\\' || unit == '?' ? "\\" : "").append((char) unit);
      }
    }
    return literal.append('"').toString();
  }
}
