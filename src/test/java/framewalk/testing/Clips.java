package framewalk.testing;

import framewalk.clipfile.ClipFile;
import framewalk.files.TextFiles;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.PlayMode;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.storage.StagedWrite;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Small clips and documents. */
public final class Clips {
  /** How long a frame of {@link #clipOf} lasts. */
  public static final long FRAME_NANOS = 125_000_000;

  private Clips() {}

  /** A loop named {@code walk}: a row of 8×8 frames at 8 fps. */
  public static Clip clipOf(int frames) {
    return Clip.of(
            "walk",
            IntStream.range(0, frames).mapToObj(i -> Frame.of(new Rect(8 * i, 0, 8, 8))).toList())
        .withFps(8);
  }

  public static Clip clipOf(int frames, PlayMode mode) {
    return clipOf(frames).withMode(mode);
  }

  /** As {@link #clipOf}, with a frame for each hold. */
  public static Clip holding(List<Double> holds) {
    Clip clip = clipOf(holds.size());
    return clip.withFrames(
        IntStream.range(0, holds.size())
            .mapToObj(i -> clip.frames().get(i).withHold(holds.get(i)))
            .toList());
  }

  /** These clips on {@code sheet.png}, which has a grid of 8×8. */
  public static Document documentOf(Clip... clips) {
    return Document.of(List.of(Sheet.of("sheet.png").withGrid(Grid.of(8, 8))), List.of(clips));
  }

  /** Writes the document as a clip file. */
  public static Path write(Path file, Document document) {
    StagedWrite.save(file, ClipFile.format(document).getBytes(StandardCharsets.UTF_8));
    return file;
  }

  public static Document read(Path file) {
    return ClipFile.parse(TextFiles.read(file));
  }
}
