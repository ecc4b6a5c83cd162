package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.Clip;
import framewalk.model.Grid;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.session.commands.GridOffer;
import framewalk.session.commands.LooseCommands;
import framewalk.session.commands.SheetCommands;
import framewalk.testing.Art;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several images opened as one character. */
class FoldersTest extends SheetFixture {
  @Test
  void eachStripIsAClipAndTheyShareOneHotspot() {
    png("Run (48x48).png", Sheets.sideWalk());
    png("Die_strip3.png", strip(3));
    desk.open(folder);

    assertThat(names()).containsExactly("Die", "Run");
    assertThat(clip("Die").frames()).hasSize(3).allMatch(frame -> frame.sheet() == 0);
    assertThat(clip("Run").frames()).hasSize(8).allMatch(frame -> frame.sheet() == 1);
    assertThat(clip("Die").mode()).isEqualTo(PlayMode.ONCE);
    assertThat(desk.document().clips()).extracting(Clip::hotspot).containsOnly(new Point(24, 45));
  }

  @ParameterizedTest
  @ValueSource(strings = {"run_%d.png", "run%03d.png", "run (%d).png"})
  void numberedFilesAreOneClipInNumericOrder(String pattern) {
    List<String> files = numberedFrames(pattern);
    desk.open(folder);

    assertThat(names()).containsExactly("run");
    assertThat(clip("run").frames())
        .extracting(frame -> desk.document().sheets().get(frame.sheet()).image())
        .isEqualTo(files);
  }

  @Test
  void numberedFilesStayOneClipWhenTheirOwnSizeIsGivenAsTheFrameSize() {
    numberedFrames("run_%d.png");
    open(Grid.of(48, 48), folder);
    assertThat(names()).containsExactly("run");
  }

  @Test
  void numberedStripsAreAClipEach() {
    png("Attack1.png", strip(4));
    png("Attack2.png", strip(6));
    desk.open(folder);
    assertThat(names()).containsExactly("Attack1", "Attack2");
  }

  @Test
  void sheetsOfFourDirectionsAreNamedForTheirFiles() {
    png("Attack.png", Sheets.walker());
    png("Run.png", Sheets.walker());
    desk.open(folder);

    assertThat(names()).hasSize(8).contains("Attack_up", "Run_left");
    assertThat(clip("Attack_up").mode()).isEqualTo(PlayMode.ONCE);
  }

  @Test
  void aDamagedImageIsReportedAndOtherFilesArePassedOver() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "hello");
    Files.writeString(folder.resolve("._Run.png"), "resource fork");
    assertThatThrownBy(() -> desk.open(folder)).hasMessageContaining("no images");

    png("Run.png", strip(4));
    Files.writeString(folder.resolve("Idle.png"), "broken");
    assertThatThrownBy(() -> desk.open(folder)).hasMessageContaining("Idle.png");
  }

  @Test
  void aStripThatIsCutAgainKeepsItsPlaceInTheListAndItsSpeed() {
    png("Idle.png", strip(4));
    png("Run.png", strip(8));
    desk.open(folder);
    desk.editor.editClips("fps", clip -> clip.withFps(3));
    apply(state -> SheetCommands.withGrid(state, Grid.of(96, 48)));

    assertThat(names()).containsExactly("Idle", "Run");
    assertThat(desk.clip().frames()).hasSize(2);
    assertThat(desk.clip().fps()).isEqualTo(3);
  }

  @Test
  void readingOneNumberedFileAgainLeavesTheClipOfThemAll() {
    numberedFrames("run_%d.png");
    desk.open(folder);
    apply(state -> SheetCommands.withLayout(state, null, LooseCommands.find(state)));
    assertThat(clip("run").frames()).hasSize(11);
  }

  @Test
  void looseSpritesOfOneFileAmongSeveralAreNamedForIt() {
    png("Hero.png", Sheets.walker());
    png("Run.png", strip(8));
    desk.open(folder);

    assertThat(LooseCommands.find(state())).extracting(Clip::name).startsWith("Hero_row_1");
    List<GridOffer> offers = GridOffer.forSheet(state(), null);
    apply(offers.get(offers.size() - 1)::applyTo);
    assertThat(names()).startsWith("Hero_row_1");
  }

  private static Pixels strip(int frames) {
    return Sheets.sideWalk().crop(new Rect(0, 0, 48 * frames, 48));
  }

  private List<String> numberedFrames(String pattern) {
    Pixels walk = Sheets.sideWalk();
    List<String> files = new ArrayList<>();
    for (int number = 1; number <= 11; number++) {
      files.add(String.format(Locale.ROOT, pattern, number));
      png(files.get(number - 1), walk.crop(Grid.of(48, 48).cell(number % 8, 0)));
    }
    return files;
  }

  @Test
  void anImageOfOneColourIsNotKeyedAway() {
    open("block.png", Art.filled(8, 8, 0xffff0000));

    assertThat(sheet().colorKey()).isNull();
    assertThat(names()).hasSize(1);
  }

  @Test
  void oneFrameWithAFlatBackgroundDoesNotLoseItAlone() {
    Pixels flat = Art.filled(20, 20, 0xff00ff00);
    flat.fill(new Rect(6, 6, 8, 8), 0xff000000);
    png("glow_1.png", flat);
    png("glow_2.png", Art.filled(20, 20, 0x80ff0000));
    png("glow_3.png", Art.filled(20, 20, 0x40ff0000));
    desk.open(folder);

    assertThat(desk.document().sheets()).extracting(Sheet::colorKey).containsOnlyNulls();
  }
}
