package framewalk.image.ase;

import static framewalk.testing.Art.filled;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.TestAse;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BlendModeTest {
  private static int drawn(BlendMode mode, int below, int above) throws IOException {
    int number = List.of(BlendMode.values()).indexOf(mode);
    TestAse ase = new TestAse(1, 1).layer().layer(TestAse.VISIBLE, 0, number, 255).frame(100);
    ase.cel(0, 0, 0, filled(1, 1, below)).cel(1, 0, 0, filled(1, 1, above));
    return AseFile.parse(ase.bytes()).firstPage().get(0, 0);
  }

  /** The expected colours come from the W3C's formulas, with Aseprite's rounding. */
  @ParameterizedTest
  @CsvSource({
    "NORMAL, b4461e",
    "MULTIPLY, 23231a",
    "SCREEN, c3a3e0",
    "OVERLAY, 4747c1",
    "DARKEN, 32461e",
    "LIGHTEN, b480dc",
    "COLOR_DODGE, aab0f9",
    "COLOR_BURN, 000000",
    "HARD_LIGHT, 864634",
    "SOFT_LIGHT, 4c63c5",
    "DIFFERENCE, 823abe",
    "EXCLUSION, a080c6",
    "ADDITION, e6c6fa",
    "SUBTRACT, 003abe",
    "DIVIDE, 47ffff",
    "HUE, ce5224",
    "SATURATION, 397ecf",
    "COLOR, c4562e",
    "LUMINOSITY, 216fcb"
  })
  void opaqueColoursMixByTheModesFormula(BlendMode mode, String rgb) throws IOException {
    assertThat(drawn(mode, 0xff3280dc, 0xffb4461e))
        .isEqualTo(0xff000000 | Integer.parseInt(rgb, 16));
  }

  @ParameterizedTest
  @EnumSource
  void overNothingEveryModeIsNormal(BlendMode mode) throws IOException {
    assertThat(drawn(mode, 0, 0x80b4461e)).isEqualTo(0x80b4461e);
  }

  @ParameterizedTest
  @CsvSource({
    "DIVIDE, ff00ffff, ff000000, ff00ffff",
    "COLOR_DODGE, ff0001ff, ffffffff, ff00ffff",
    "COLOR_BURN, ff00feff, ff000000, ff0000ff"
  })
  void dividingByZeroGivesTheLimit(BlendMode mode, String below, String above, String expected)
      throws IOException {
    assertThat(
            drawn(mode, Integer.parseUnsignedInt(below, 16), Integer.parseUnsignedInt(above, 16)))
        .isEqualTo(Integer.parseUnsignedInt(expected, 16));
  }
}
