package framewalk.formats.hge;

import framewalk.edit.UniqueNames;
import framewalk.formats.write.OutputNames;
import framewalk.model.Clip;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fits names to HGE's strings, which have no escapes and overflow its buffers after 127 bytes. */
final class ScriptNames {
  private static final int MOST_BYTES = 127;

  /** Leaves room for a number, or for what follows the name of a texture's file. */
  private static final int STEM_BYTES = 108;

  private static final Pattern UNWRITABLE = Pattern.compile("[\"\\p{Cc}\\p{Cs}]");

  private final Map<String, String> changed = new HashMap<>();

  /** Names that need no change have first pick. */
  ScriptNames(List<Clip> clips) {
    UniqueNames names = new UniqueNames(clips.stream().filter(ScriptNames::fits).toList());
    for (Clip clip : clips) {
      if (!fits(clip)) {
        String stem = stem(UNWRITABLE.matcher(clip.name()).replaceAll("_"));
        changed.put(clip.name(), names.claimName(stem.isBlank() ? "_" : stem));
      }
    }
  }

  private static boolean fits(Clip clip) {
    return !UNWRITABLE.matcher(clip.name()).find()
        && clip.name().getBytes(StandardCharsets.UTF_8).length <= MOST_BYTES;
  }

  /** As much of the name as leaves room for an ending. */
  static String stem(String name) {
    return OutputNames.shortened(name, STEM_BYTES);
  }

  String of(Clip clip) {
    return changed.getOrDefault(clip.name(), clip.name());
  }

  List<String> warnings(List<Clip> exported) {
    String renamed =
        exported.stream()
            .filter(clip -> !fits(clip))
            .map(clip -> '"' + of(clip) + '"')
            .collect(Collectors.joining(", "));
    return renamed.isEmpty()
        ? List.of()
        : List.of(
            "names in HGE hold 127 bytes and no quotes or control characters, so some clips were"
                + " renamed; load them as "
                + renamed);
  }
}
