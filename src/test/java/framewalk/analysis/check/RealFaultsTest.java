package framewalk.analysis.check;

import static framewalk.analysis.check.ChecksTest.brief;
import static framewalk.analysis.check.ChecksTest.changing;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Picture;
import framewalk.analysis.walk.RealClips;
import framewalk.analysis.walk.RealClips.Row;
import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealFaultsTest {
  private static List<String> check(Row row) {
    return brief(Checks.of(row.document(), row.pictures()));
  }

  private static Row run() {
    return RealClips.row("xna-platformer-player/run.png", 0);
  }

  /** The row with one frame's cell wiped, and the art of another pasted over it at an offset. */
  private static Row pasted(Row row, int from, int to, int dx, int dy) {
    Pixels old = row.picture().image().whole();
    Pixels sheet = old.crop(old.bounds());
    Rect source = row.clip().frames().get(from).area();
    Rect target = row.clip().frames().get(to).area();
    sheet.fill(target, 0);
    for (int y = 0; y < source.height(); y++) {
      for (int x = 0; x < source.width(); x++) {
        int color = old.get(source.x() + x, source.y() + y);
        if (color >>> 24 != 0) {
          sheet.fill(new Rect(target.x() + x + dx, target.y() + y + dy, 1, 1), color);
        }
      }
    }
    return new Row(row.clip(), row.sheet(), Picture.of(sheet));
  }

  @ParameterizedTest
  @CsvSource({
    "xna-platformer-player/run.png, 0, 3, 1, 0",
    "xna-platformer/monstera-run.png, 0, 6, 0, -1",
    "xna-platformer/monsterb-idle.png, 0, 5, -1, -1",
    "lpc/male-light.png, 11, 4, -1, 0",
    "lpc/male-light.png, 10, 6, 2, 0"
  })
  void findsArtPastedAPixelWrong(String file, int rowIndex, int frame, int dx, int dy) {
    Row row = RealClips.row(file, rowIndex);

    assertThat(check(row)).isEmpty();
    assertThat(check(pasted(row, frame, frame, dx, dy))).containsExactly("jitter@" + frame);
  }

  @Test
  void findsArtPastedAcrossAnEdge() {
    assertThat(check(pasted(run(), 5, 5, 14, 0))).contains("cut-off@5").doesNotContain("cut-off@6");
  }

  @Test
  void findsAFirstFramePastedLast() {
    assertThat(check(pasted(run(), 0, 9, 0, 0))).containsExactly("loop-stutter@9");
  }

  @Test
  void findsAWipedFrame() {
    assertThat(check(pasted(run(), 4, 4, 0, 1000))).containsExactly("empty-frame@4");
  }

  @Test
  void findsAFramePastTheEnd() {
    Row row = run();
    Clip clip = changing(row.clip(), 9, frame -> frame.withArea(frame.area().moved(64, 0)));

    assertThat(check(row.with(clip))).containsExactly("outside-sheet@9");
  }

  @Test
  void findsAVelocityThatSlides() {
    Row row = run();

    assertThat(check(row.with(row.clip().withVelocity(new Point(-60, 0))))).isEmpty();
    assertThat(check(row.with(row.clip().withVelocity(new Point(-90, 0)))))
        .containsExactly("foot-slide@-1");
  }

  @Test
  void seldomFlagsUntouchedSheetsYetFindsPlantedJitter() {
    List<String> untouched = new ArrayList<>();
    List<Boolean> planted = new ArrayList<>();
    Random random = new Random(1);
    RealClips.all()
        .forEach(
            row -> {
              untouched.add(check(row).toString());
              if (row.clip().frames().size() >= 4) {
                int index = random.nextInt(row.clip().frames().size());
                Clip clip =
                    changing(row.clip(), index, frame -> frame.withHotspot(new Point(2, 0)));
                planted.add(check(row.with(clip)).contains("jitter@" + index));
              }
            });

    assertThat(untouched)
        .filteredOn(found -> found.contains("jitter"))
        .hasSizeLessThan(untouched.size() / 20);
    assertThat(untouched)
        .filteredOn(found -> found.contains("cut-off"))
        .hasSizeLessThan(untouched.size() / 20);
    assertThat(planted).filteredOn(found -> found).hasSizeGreaterThan(planted.size() * 3 / 10);
  }
}
