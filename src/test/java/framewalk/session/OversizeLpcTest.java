package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Art;
import framewalk.testing.Sheets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OversizeLpcTest {
  @TempDir Path folder;

  private final List<Rect> shapes = new ArrayList<>();
  private int width = 832;
  private int height;

  /** Each block is the size of its frames, then how many a row has. */
  @ParameterizedTest
  @CsvSource({
    "0, 192x6",
    "0, 128x6",
    "0, 192x8 192x6",
    "0, 128x9 128x13 128x6",
    "25, 128x6 192x8",
    "33, 192x6 128x13",
    "33, ''"
  })
  void blocksUnderTheStandardRowsKeepTheirOwnFrameSize(int furtherRows, String blocks) {
    IntStream.range(0, 21).forEach(row -> addRow(64, List.of(7, 8, 9, 6, 13, 6).get(row / 4)));
    IntStream.range(0, furtherRows)
        .forEach(row -> addRow(64, List.of(2, 5, 3, 13).get(row / 4 % 4)));
    List<List<Rect>> leftRows = new ArrayList<>();
    for (String block : blocks.isEmpty() ? new String[0] : blocks.split(" ", -1)) {
      int size = Integer.parseInt(block.substring(0, 3));
      int count = Integer.parseInt(block.substring(4));
      leftRows.add(IntStream.range(0, 4).mapToObj(row -> addRow(size, count)).toList().get(1));
    }
    Path file = Art.write(folder.resolve("knight.png"), Sheets.withShapes(width, height, shapes));

    Map<String, Clip> clips =
        Opener.open(List.of(file), SheetOptions.NONE).document().clips().stream()
            .collect(Collectors.toMap(Clip::name, clip -> clip));

    assertThat(clips).hasSize(25 + furtherRows + 4 * leftRows.size()).containsKey("walk_down");
    for (int i = 0; i < leftRows.size(); i++) {
      Clip left = clips.get(i == 0 ? "oversize_left" : "oversize" + (i + 1) + "_left");
      int middle = leftRows.get(i).get(0).width() / 2;
      assertThat(left.frames()).map(Frame::area).isEqualTo(leftRows.get(i));
      assertThat(left.hotspot()).isEqualTo(new Point(middle, middle + 30));
    }
  }

  /** A body in the middle of each frame, with a weapon that nearly reaches the frame's edge. */
  private List<Rect> addRow(int size, int count) {
    List<Rect> frames =
        IntStream.range(0, count).mapToObj(i -> new Rect(i * size, height, size, size)).toList();
    for (Rect frame : frames) {
      shapes.add(new Rect(frame.x() + size / 2 - 12, height + size / 2 - 18, 24, 48));
      shapes.add(new Rect(frame.x() + 2, height + size / 2, size / 2, size / 16));
    }
    width = Math.max(width, size * count);
    height += size;
    return frames;
  }
}
