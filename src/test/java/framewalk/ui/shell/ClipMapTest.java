package framewalk.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Sheet;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The map of the clips, by mouse and keys, on two rows of six 32×32 cells. */
class ClipMapTest extends WindowTest {
  @BeforeEach
  void openRows() throws IOException {
    png("rows.png", Art.numbered(192, 96));
    Grid grid = Grid.of(32, 32);
    List<Clip> rows =
        IntStream.range(0, 2)
            .mapToObj(
                row ->
                    Clip.of(
                        "row_" + row,
                        IntStream.range(0, 6)
                            .mapToObj(column -> Frame.of(grid.cell(column, row)))
                            .toList()))
            .toList();
    open(
        Clips.write(
            folder.resolve("rows.clips.json"),
            Document.of(List.of(Sheet.of("rows.png").withGrid(grid)), rows)));
  }

  private Point2D seam(int column, int row) {
    return onScreen("sheet", 32 * column, 32 * row + 16);
  }

  private Point2D nameOver(int column, int row) {
    return onScreen("sheet", 32 * column, 32 * row).add(12, -7);
  }

  private List<Integer> lengths() {
    return state().document().clips().stream().map(clip -> clip.frames().size()).toList();
  }

  @Test
  void clicksCutAndJoinAndADragMovesAnEndInOneStep() {
    clickAt(seam(2, 0), KeyCode.SHIFT);
    assertThat(lengths()).containsExactly(2, 4, 2, 4);
    clickAt(seam(2, 1));
    assertThat(lengths()).containsExactly(2, 4, 6);

    drag(seam(6, 1), seam(2, 2));
    assertThat(lengths()).containsExactly(2, 4, 8);
    keys(KeyCode.CONTROL, KeyCode.Z);
    keys(KeyCode.UP);
    keys(KeyCode.UP);
    keys(KeyCode.J);
    assertThat(lengths()).containsExactly(6, 6);
    keys(KeyCode.END);
    keys(KeyCode.SHIFT, KeyCode.D);
    assertThat(lengths()).containsExactly(5, 1, 5, 1);
  }

  @Test
  void aNamePlaysItsClipAndThenRenamesOneAfterAnother() {
    clickAt(seam(3, 0));
    clickAt(nameOver(3, 0));
    assertThat(clip().name()).isEqualTo("row_0_2");
    clickAt(nameOver(0, 0));
    clickAt(nameOver(0, 0));

    type("sneak");
    keys(KeyCode.TAB);
    click("attack");
    type("unwanted");
    keys(KeyCode.ESCAPE);

    assertThat(clipNames()).containsExactly("sneak", "attack", "row_1");
  }
}
