package framewalk.formats.write;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.packing.PackingOptions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to export.
 *
 * @param clips the names of the clips to export; all of them if empty
 * @param name what to call the files that are named after the character, if not the usual
 * @param scale how many pixels wide each pixel of the art becomes
 */
public record ExportOptions(
    List<String> clips,
    @Nullable String name,
    int scale,
    PictureOptions picture,
    PackingOptions packing) {
  public static final ExportOptions DEFAULT =
      new ExportOptions(List.of(), null, 1, PictureOptions.DEFAULT, PackingOptions.DEFAULT);

  public ExportOptions {
    clips = List.copyOf(clips);
    if (name != null && name.isBlank()) {
      throw new FramewalkException("the name must not be blank");
    }
    if (scale < 1) {
      throw new FramewalkException("the scale must be a whole number of at least 1");
    }
  }

  public ExportOptions withClips(List<String> clips) {
    return new ExportOptions(clips, name, scale, picture, packing);
  }

  public ExportOptions withScale(int scale) {
    return new ExportOptions(clips, name, scale, picture, packing);
  }

  public ExportOptions withPicture(PictureOptions picture) {
    return new ExportOptions(clips, name, scale, picture, packing);
  }

  public ExportOptions withPacking(PackingOptions packing) {
    return new ExportOptions(clips, name, scale, picture, packing);
  }

  /** The clips asked for, in the document's order, those with no frames too. */
  public List<Clip> clipsOf(Document document) {
    Set<String> unknown = new LinkedHashSet<>(clips);
    List<Clip> chosen =
        document.clips().stream()
            .filter(clip -> clips.isEmpty() || unknown.remove(clip.name()))
            .toList();
    if (!unknown.isEmpty()) {
      throw new FramewalkException(
          "there is no clip named \""
              + unknown.iterator().next()
              + "\"; `framewalk info` lists the clips");
    }
    return chosen;
  }
}
