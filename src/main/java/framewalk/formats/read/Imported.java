package framewalk.formats.read;

import framewalk.edit.UniqueNames;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Sheet;
import java.util.Collection;
import java.util.List;

/**
 * What was read from another tool's file. Its paths start from that file's folder.
 *
 * @param warnings what was in the file and could not be kept
 */
public record Imported(Document document, List<String> warnings) {
  /** Of clips with one name the first keeps it. */
  public static Imported of(List<Sheet> sheets, List<Clip> clips, Collection<String> warnings) {
    if (clips.stream().mapToLong(clip -> clip.frames().size()).sum() > Limits.FRAMES) {
      throw new FramewalkException("it is over the limit of a million frames; split it");
    }
    UniqueNames names = new UniqueNames(List.of());
    return new Imported(
        Document.of(sheets, clips.stream().map(names::claim).toList()),
        warnings.stream().distinct().toList());
  }
}
