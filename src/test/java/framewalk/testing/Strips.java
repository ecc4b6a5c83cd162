package framewalk.testing;

import framewalk.edit.FrameEdits;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A character made of strips of 32×48 frames, and the art that it may gain. */
public final class Strips {
  public static final Grid GRID = Grid.of(32, 48);
  public static final Point HOTSPOT = new Point(15, 44);

  private Strips() {}

  public static Pixels of(int frames) {
    return Sheets.relaid(frames, 1, (column, row) -> 4 + column % 4);
  }

  /** The first cells of a sheet's first row, at 7 fps. */
  public static Clip clip(String name, int sheet, int frames) {
    List<Frame> cells =
        IntStream.range(0, frames)
            .mapToObj(i -> Frame.of(GRID.cell(i, 0)).withSheet(sheet))
            .toList();
    return Clip.of(name, cells).withFps(7).withHotspot(HOTSPOT);
  }

  /** Writes {@code Idle.png}, {@code Run.png} and their clip file. The run has holds and boxes. */
  public static Path tunedCharacter(Path folder) {
    Art.write(folder.resolve("Idle.png"), of(2));
    Art.write(folder.resolve("Run.png"), of(4));
    Clip run =
        FrameEdits.change(
            clip("Run", 1, 4).withBoxes(List.of(new Box("body", 4, 4, 20, 40))),
            List.of(1, 3),
            frame ->
                frame
                    .withHold(2.5)
                    .withEvents(List.of("step"))
                    .withBoxes(List.of(new Box("hit", 1, 2, 3, 4))));
    List<Sheet> sheets =
        Stream.of("Idle.png", "Run.png").map(image -> Sheet.of(image).withGrid(GRID)).toList();
    return Clips.write(
        folder.resolve("hero.clips.json"), Document.of(sheets, List.of(clip("Idle", 0, 2), run)));
  }
}
