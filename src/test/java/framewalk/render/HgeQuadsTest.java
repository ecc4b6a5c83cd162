package framewalk.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import framewalk.model.Flip;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.testing.RealData;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replays the recorded output of HGE's hgeSprite. */
class HgeQuadsTest {
  private static final Pixels SHEET = new Pixels(128, 256);

  @Test
  void everyQuadAndBoundingBoxIsHges() {
    var rows = RealData.table("hge/quads.tsv");
    rows.removeIf(row -> !row.get("quirk").isEmpty());
    assertThat(rows).hasSize(184);
    for (Map<String, String> row : rows) {
      Sprite sprite = spriteOf(row);
      Quad quad = place(sprite, row.get("call"), numbers(row.get("args")));
      assertThat(sprite.hotspot())
          .as("%s", row)
          .isEqualTo(point(numbers(row.get("hotspotAfter")), 0));
      if (row.get("call").startsWith("GetBoundingBox")) {
        BoundingBox box = quad.boundingBox();
        expect(row, "x0 y0 x2 y2", box.left(), box.top(), box.right(), box.bottom());
        continue;
      }
      for (int i = 0; i < 4; i++) {
        Vertex vertex = quad.vertices().get(i);
        expect(
            row,
            "x# y# u# v#".replace("#", String.valueOf(i)),
            vertex.x(),
            vertex.y(),
            vertex.u() / SHEET.width(),
            vertex.v() / SHEET.height());
      }
    }
  }

  private static void expect(Map<String, String> row, String columns, double... actual) {
    double[] expected =
        Stream.of(columns.split(" ")).map(row::get).mapToDouble(Double::parseDouble).toArray();
    assertThat(actual).as("%s of %s", columns, row).containsExactly(expected, within(0.001));
  }

  private static Sprite spriteOf(Map<String, String> row) {
    double[] rect = numbers(row.get("rect"));
    Sprite sprite =
        Sprite.of(SHEET, new Rect((int) rect[0], (int) rect[1], (int) rect[2], (int) rect[3]))
            .withHotspot(point(numbers(row.get("hotspot")), 0));
    for (String flags : row.get("flips").split(" ")) {
      sprite =
          sprite.withFlip(new Flip(flags.contains("X"), flags.contains("Y"), flags.contains("H")));
    }
    return sprite;
  }

  private static Quad place(Sprite sprite, String call, double[] args) {
    return switch (call) {
      case "Render", "GetBoundingBox" -> sprite.at(args[0], args[1]);
      case "RenderEx", "GetBoundingBoxEx" -> sprite.at(args[0], args[1], args[2], args[3], args[4]);
      case "RenderStretch" -> sprite.stretched(args[0], args[1], args[2], args[3]);
      case "Render4V" ->
          sprite.mapped(point(args, 0), point(args, 2), point(args, 4), point(args, 6));
      default -> throw new AssertionError("unknown call " + call);
    };
  }

  private static Point point(double[] numbers, int index) {
    return new Point(numbers[index], numbers[index + 1]);
  }

  private static double[] numbers(String list) {
    return Stream.of(list.split(",")).mapToDouble(Double::parseDouble).toArray();
  }
}
