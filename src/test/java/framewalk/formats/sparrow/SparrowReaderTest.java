package framewalk.formats.sparrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import framewalk.formats.RegionAtlasTestCase;
import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.testing.Show;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SparrowReaderTest extends RegionAtlasTestCase {
  @Override
  protected FormatReader reader() {
    return new SparrowReader();
  }

  @Override
  protected ExportResult export(ExportRequest request) {
    return SparrowExport.export(request);
  }

  @Override
  protected String extension() {
    return "xml";
  }

  @Override
  protected int smallestPage() {
    return 256;
  }

  private static String region(String name, String attributes) {
    return "<SubTexture name='"
        + name
        + "' x='0' y='0' width='4' height='6' "
        + attributes
        + "/>\n";
  }

  private static String atlas(String... regions) {
    return "<TextureAtlas imagePath='p.png'>\n" + String.join("", regions) + "</TextureAtlas>";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "salt & pepper|salt & pepper",
        "<|<",
        ">|>",
        "R&D;|R&D;",
        "say \"hi\"|say \"hi\"",
        "it's $1|it's $1",
        "a &amp; b & c|a & b & c",
        "&#65;=|A="
      })
  void aNameIsReadAsAnimateWritesIt(String written, String name) {
    String region = "<SubTexture name=\"%s000%d\" x=\"0\" y=\"0\" width=\"2\" height=\"2\"/>";
    String regions = region.formatted(written, 0) + region.formatted(written, 1);

    assertThat(read("<TextureAtlas>" + regions + "</TextureAtlas>").document().clips())
        .map(Clip::name)
        .containsExactly(name);
  }

  @Test
  void aNameThatLacksItsLastQuoteIsStillDamage() {
    String region = "<SubTexture name=\"a x=\"4\" y=\"0\" width=\"2\" height=\"2\"/>";

    assertThatThrownBy(() -> read("<TextureAtlas>" + region + "</TextureAtlas>"))
        .hasMessageContaining("damaged");
  }

  @Test
  void theFirstVersionsShortNamesGiveTheSize() {
    Imported read =
        read("<TextureAtlas><SubTexture name='a' x='1' y='2' w='3' h='4'/></TextureAtlas>");

    assertThat(read.document().clips().get(0).frames().get(0).area())
        .isEqualTo(new Rect(1, 2, 3, 4));
  }

  @Test
  void rotatedAndTrimmedRegionsGiveTheirSourceFrames() {
    assertIsTheSevenFrames(example("sparrow/seven/atlas-test.xml"));
  }

  @Test
  void anAnimationIsFoundAmongStills() {
    Show show = example("sparrow/starling/atlas.xml");

    assertThat(show.clip("flight").frames())
        .hasSize(14)
        .allMatch(frame -> frame.fullSize().equals(new Size(220, 220)));
    assertThat(show.document().clips()).filteredOn(clip -> clip.frames().size() == 1).hasSize(9);
  }

  @Test
  void aStaleImageNameFallsBackOnTheFilesOwn() {
    Document document = example("sparrow/kenney/spritesheet_stone.xml").document();

    assertThat(document.sheets()).map(Sheet::image).containsExactly("spritesheet_stone.png");
    assertThat(document.clips()).flatMap(Clip::frames).hasSize(55);
  }

  @Test
  void animatesNumberedSymbolsStayApartAndShareTheirFirstPivot() {
    String text =
        atlas(
            region("Symbol 10000", "pivotX='2.5' pivotY='6'"),
            region("Symbol 10001", ""),
            region("Symbol 20000", ""),
            region("idle0000", "pivotX='1' pivotY='2'"),
            region("idle0001", ""),
            region("fx_00000", ""),
            region("fx_00001", ""));

    assertThat(read(text).document().clips())
        .map(Clip::name, clip -> clip.frames().stream().map(clip::hotspotOf).toList())
        .containsExactly(
            tuple("Symbol 1", List.of(new Point(2.5, 6), new Point(2.5, 6))),
            tuple("Symbol 2", List.of(Point.ORIGIN)),
            tuple("idle", List.of(new Point(1, 2), new Point(1, 2))),
            tuple("fx", List.of(Point.ORIGIN, Point.ORIGIN)));
  }

  @Test
  void fractionsAreRoundedAndAZeroFrameMeansUntrimmed() {
    String text =
        atlas(
            region("a1", "frameX='-1.2' frameWidth='7.0' frameHeight='6'"),
            region("a2", "frameX='-1' frameWidth='0'"));

    assertThat(read(text).document().clips().get(0).frames())
        .map(Frame::trim)
        .containsExactly(new Rect(1, 0, 7, 6), null);
  }

  @Test
  void theDeclaredEncodingCountsUnlessTheFileIsUnicode() {
    String text = "<?xml version='1.0' encoding='%s'?>" + atlas(region("épée", ""));

    assertThat(
            List.of(
                read(text.formatted("ISO-8859-1").getBytes(StandardCharsets.ISO_8859_1)),
                read(("\uFEFF" + text.formatted("UTF-16")).getBytes(StandardCharsets.UTF_16LE)),
                read(text.formatted("UTF-16"))))
        .allMatch(imported -> imported.document().clip("épée").isPresent());
  }

  @Test
  void entitiesAreNeverResolved() {
    assertThatThrownBy(() -> read("<!DOCTYPE a [<!ENTITY e 'walk'>]>" + atlas(region("&e;", ""))))
        .hasMessageContaining("DOCTYPE");
    assertThatThrownBy(() -> read("<!DOCTYPE a SYSTEM 'a.dtd'>" + atlas(region("&e;", ""))))
        .hasMessageStartingWith("line 2: the XML is damaged");
    assertThat(read("<!DOCTYPE TextureAtlas>" + atlas(region("a", ""))).document().clips())
        .hasSize(1);
  }

  @Test
  void aBadNumberIsRefusedWithItsLine() {
    assertThatThrownBy(() -> read(atlas(region("a", ""), region("b", "frameWidth='wide'"))))
        .hasMessageStartingWith("line 3: \"frameWidth\" must be a number");
  }
}
