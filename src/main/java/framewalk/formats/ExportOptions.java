package framewalk.formats;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * How to export.
 *
 * @param clips the names of the clips to export; all of them if empty
 * @param scale how many pixels wide each pixel of the art becomes
 * @param crop whether pictures are cut down to the clip's visible pixels
 * @param background the {@code 0xAARRGGBB} behind the art
 */
public record ExportOptions(List<String> clips, int scale, boolean crop, int background) {
  public static final ExportOptions DEFAULT = new ExportOptions(List.of(), 1, false, 0);

  public ExportOptions {
    clips = List.copyOf(clips);
    if (scale < 1) {
      throw new FramewalkException("the scale must be a whole number of at least 1");
    }
  }

  /** The clips asked for, in the document's order. Those with no frames are left out and noted. */
  public List<Clip> clipsOf(Document document, Consumer<String> warnings) {
    for (String name : clips) {
      if (document.clip(name).isEmpty()) {
        throw new FramewalkException(
            "there is no clip named \"" + name + "\"; `framewalk info` lists the clips");
      }
    }
    List<Clip> chosen = new ArrayList<>();
    for (Clip clip : document.clips()) {
      if (!clips.isEmpty() && !clips.contains(clip.name())) {
        continue;
      }
      if (clip.frames().isEmpty()) {
        warnings.accept(
            "clip \""
                + clip.name()
                + "\" has no frames and was skipped; give it some or delete it");
      } else {
        chosen.add(clip);
      }
    }
    return chosen;
  }
}
