package framewalk.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.testing.RealData;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class GridTest {
  @Test
  void theLastCellNeedsNoGapAfterIt() {
    assertThat(Grid.of(16, 16).withSpacing(1, 1).columns(new Size(33, 16))).isEqualTo(2);
    assertThat(Grid.of(16, 16).withSpacing(1, 1).rows(new Size(33, 16))).isEqualTo(1);
  }

  @Test
  void aRunStartsAtAnyPixelAndWrapsToTheMargin() {
    Grid grid = new Grid(10, 10, 3, 0, 1, 2);
    assertThat(grid.run(new Rect(15, 5, 10, 10), 3, 40))
        .containsExactly(new Rect(15, 5, 10, 10), new Rect(26, 5, 10, 10), new Rect(3, 17, 10, 10));
  }

  @Test
  void nonsenseIsRefusedBeforeItCanOverflow() {
    assertThatThrownBy(() -> Grid.of(0, 8)).hasMessage("the frame width must be at least 1");
    assertThatThrownBy(() -> Grid.of(8, -1)).hasMessage("the frame height must be at least 1");
    assertThatThrownBy(() -> Grid.of(8, 8).run(new Rect(0, 0, 8, 8), 2_000_000_000, 64))
        .hasMessage("the frame count must be at most 1000000");
    assertThatThrownBy(() -> Grid.of(1 << 20, 8).cell(1 << 20, 0))
        .isInstanceOf(FramewalkException.class);
  }

  @Test
  void runsMatchHge() {
    var rows = RealData.table("hge/frame-rects.tsv");
    rows.removeIf(row -> !row.get("quirk").isEmpty());
    assertThat(rows).isNotEmpty();
    for (Map<String, String> row : rows) {
      ToIntFunction<String> column = name -> Integer.parseInt(row.get(name));
      Rect first =
          new Rect(
              column.applyAsInt("startX"),
              column.applyAsInt("startY"),
              column.applyAsInt("w"),
              column.applyAsInt("h"));
      Rect area =
          Grid.of(first.width(), first.height())
              .run(first, column.applyAsInt("frames"), column.applyAsInt("texW"))
              .get(column.applyAsInt("n"));
      assertThat(area.x() + "," + area.y())
          .as("%s", row)
          .isEqualTo(row.get("x") + "," + row.get("y"));
    }
  }
}
