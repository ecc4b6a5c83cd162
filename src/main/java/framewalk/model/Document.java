package framewalk.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Everything in a clip file. */
public record Document(
    List<Sheet> sheets, List<Clip> clips, List<SavedExport> exports, Extras extras) {
  public Document {
    sheets = List.copyOf(sheets);
    clips = List.copyOf(clips);
    exports = List.copyOf(exports);
    Check.uniqueNames("clips", clips, Clip::name);
    for (Clip clip : clips) {
      // By index, which takes half the time, since this runs at every edit.
      List<Frame> frames = clip.frames();
      for (int i = 0, count = frames.size(); i < count; i++) {
        Frame frame = frames.get(i);
        if (frame.sheet() >= sheets.size()) {
          throw new FramewalkException(
              "clip \""
                  + clip.name()
                  + "\" uses sheet "
                  + frame.sheet()
                  + ", which is not in \"sheets\"");
        }
      }
    }
  }

  public static Document of(List<Sheet> sheets, List<Clip> clips) {
    return new Document(sheets, clips, List.of(), Extras.NONE);
  }

  public Optional<Clip> clip(String name) {
    for (Clip clip : clips) {
      if (clip.name().equals(name)) {
        return Optional.of(clip);
      }
    }
    return Optional.empty();
  }

  public Document withSheets(List<Sheet> sheets) {
    return new Document(sheets, clips, exports, extras);
  }

  /** This document with one sheet changed. */
  public Document withSheet(int index, UnaryOperator<Sheet> change) {
    List<Sheet> changed = new ArrayList<>(sheets);
    changed.set(index, change.apply(sheets.get(index)));
    return withSheets(changed);
  }

  public Document withClips(List<Clip> clips) {
    return new Document(sheets, clips, exports, extras);
  }

  /** This document with each clip changed in the same way. */
  public Document withEachClip(UnaryOperator<Clip> change) {
    return withClips(clips.stream().map(change).toList());
  }

  public Document withExports(List<SavedExport> exports) {
    return new Document(sheets, clips, exports, extras);
  }
}
