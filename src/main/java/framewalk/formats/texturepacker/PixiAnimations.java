package framewalk.formats.texturepacker;

import framewalk.formats.read.Milliseconds;
import framewalk.formats.read.Regions;
import framewalk.json.JsonValue;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Look;
import framewalk.model.PlayMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the animations inside an atlas: PixiJS's lists of names, or the clips that we add. */
final class PixiAnimations {
  private final AtlasPack pack;
  private final Set<String> warnings;

  PixiAnimations(AtlasPack pack, Set<String> warnings) {
    this.pack = pack;
    this.warnings = warnings;
  }

  List<Clip> clips() {
    List<Clip> clips = new ArrayList<>();
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (JsonValue root : pack.roots()) {
      Optional<JsonValue> ours = root.find("clips").filter(found -> WebFiles.isOurs(root));
      ours.ifPresent(found -> clips.addAll(found.mapMembers(this::ourClip)));
      root.find("animations").ifPresent(found -> collect(found, lists));
    }
    clips.forEach(clip -> lists.remove(clip.name()));
    lists.forEach((name, frames) -> clips.add(listedClip(name, frames)));
    return clips;
  }

  private void collect(JsonValue animations, Map<String, List<String>> lists) {
    if (!animations.isObject()) {
      warnOfForeignAnimations();
      return;
    }
    for (Map.Entry<String, JsonValue> animation : animations.mapMembers(Map::entry)) {
      JsonValue frames = animation.getValue();
      if (frames.isArray()
          && !frames.asList(frame -> frame.isText() || frame.isNumber()).contains(false)) {
        lists.merge(animation.getKey(), frames.asList(FrameEntries::name), PixiAnimations::joined);
      } else {
        warnOfForeignAnimations();
      }
    }
  }

  private void warnOfForeignAnimations() {
    warnings.add(
        "some animations are not lists of frame names, so their frames were grouped by name; check their order and speed");
  }

  /** Each file of a pack may list all of an animation, or only the frames that it holds. */
  private static List<String> joined(List<String> some, List<String> more) {
    if (new HashSet<>(some).containsAll(more)) {
      return some;
    }
    return Stream.concat(some.stream(), more.stream())
        .distinct()
        .sorted(AtlasPack.BY_DIGITS)
        .toList();
  }

  private Clip listedClip(String name, List<String> names) {
    List<FrameEntries.Entry> entries =
        names.stream().flatMap(each -> pack.take(each).stream()).toList();
    Clip clip =
        Regions.clipOf(
            name.isBlank() ? "clip" : name,
            entries.stream().map(FrameEntries.Entry::frame).toList());
    List<Double> durations =
        entries.stream()
            .flatMap(entry -> entry.json().find("duration").filter(JsonValue::isNumber).stream())
            .map(JsonValue::asNumber)
            .filter(duration -> duration > 0)
            .toList();
    return durations.size() == entries.size() ? Milliseconds.timed(clip, durations) : clip;
  }

  private Clip ourClip(String name, JsonValue json) {
    List<Frame> frames = new ArrayList<>();
    List<Double> times = new ArrayList<>();
    for (JsonValue step : json.get("steps").asList(step -> step)) {
      Optional<FrameEntries.Entry> entry = pack.take(step.get("frame").asText());
      if (entry.isPresent()) {
        frames.add(GameData.read(step, entry.get().frame()));
        times.add(step.get("time").asNumber());
      }
    }
    PlayMode mode = PlayMode.LOOP.withLoop(json.get("loop").asBoolean());
    Look look =
        Look.PLAIN.withBlend(
            json.get("blendMode").asText().equals("add") ? Blend.ADD : Blend.ALPHA);
    return json.check(
        () ->
            Milliseconds.timed(Regions.clipOf(name, frames), times).withMode(mode).withLook(look));
  }
}
