package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Art;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrefixTest extends CommandFixture {
  private static final String EXPORT =
      "export ./sheet.png --frame 8x8 --define Idle=0-1 --define Run=1-2 -o ./out --format ";

  @BeforeEach
  void draw() {
    sheet(Art.numbered(24, 8));
  }

  @ParameterizedTest
  @CsvSource({
    "godot, sheet.tres",
    "phaser, sheet.anims.json",
    "pixi, sheet.pixi.json",
    "libgdx, sheet.atlas",
    "aseprite, sheet.json",
    "sparrow, sheet.xml",
    "framewalk, sheet.clips.json"
  })
  void thePrefixStaysText(String format, String file) {
    String prefix = "é\"<&%s$1\\/";
    run(EXPORT + format + " --prefix " + prefix).succeeded();

    assertThat(clipsIn(file)).containsExactlyInAnyOrder(prefix + "Idle", prefix + "Run");
  }

  @Test
  void aClipIsChosenByItsOwnName() {
    run(EXPORT + "hge --clip Run --prefix orc_").succeeded();

    assertThat(clipsIn("sheet.res")).containsExactly("orc_Run");
  }

  @Test
  void picturesTakeThePrefixAndStayInTheirFolder() {
    assertThat(run(EXPORT + "gif --prefix ../a_").succeeded().out())
        .containsExactly("out/_._a_Idle.gif", "out/_._a_Run.gif");
  }

  @ParameterizedTest
  @CsvSource({"orc_, orc_sheet", "sheet_, sheet", "sheet_b_, sheet_b_sheet", "'', sheet"})
  void phasersTextureKeyIsKeptApartToo(String prefix, String key) {
    run(EXPORT + "phaser --prefix=" + prefix).succeeded();

    assertThat(folder.resolve("out/sheet.anims.json"))
        .content()
        .contains("\"key\": \"" + key + "\", \"frame\": \"" + prefix + "Idle_0\"");
  }

  private List<String> clipsIn(String file) {
    return Opener.open(List.of(folder.resolve("out/" + file)), SheetOptions.NONE)
        .document()
        .clips()
        .stream()
        .map(Clip::name)
        .toList();
  }
}
