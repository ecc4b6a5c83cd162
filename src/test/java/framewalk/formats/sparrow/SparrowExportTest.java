package framewalk.formats.sparrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.formats.write.EvenSteps;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.Specimen;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SparrowExportTest {
  @TempDir Path folder;

  private List<Element> elements(String tag) throws Exception {
    NodeList nodes =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("hero.xml").toFile())
            .getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static Rect rect(Element element, String... keys) {
    int[] n = Arrays.stream(keys).map(element::getAttribute).mapToInt(Integer::parseInt).toArray();
    return new Rect(n[0], n[1], n[2], n[3]);
  }

  @Test
  void theRegionsOfAPrefixAreTheClipsStepsCentredOnTheHotspot() throws Exception {
    Specimen specimen = Specimen.showcase();
    specimen.export(
        SparrowExport::export, ExportOptions.DEFAULT.with(PackedClips.TRIM, true), folder);
    Pixels page = Art.read(folder.resolve("hero_atlas.png"));
    List<Element> all = elements("SubTexture");

    for (Clip clip : specimen.document().clips()) {
      List<Element> regions =
          all.stream()
              .filter(region -> region.getAttribute("name").startsWith(clip.name() + "0"))
              .toList();
      List<Integer> steps = EvenSteps.of(clip).frames();
      assertThat(regions)
          .hasSameSizeAs(steps)
          .map(region -> region.getAttribute("name"))
          .isSorted();
      for (int i = 0; i < steps.size(); i++) {
        Rect full = rect(regions.get(i), "frameX", "frameY", "frameWidth", "frameHeight");
        Rect centred = Rect.of(full.size()).moved(-full.width() / 2, -full.height() / 2);
        assertThat(page.crop(rect(regions.get(i), "x", "y", "width", "height")).crop(full).argb())
            .isEqualTo(specimen.show().draw(clip, steps.get(i), centred).argb());
      }
    }
  }

  @Test
  void namesStayText() throws Exception {
    ExportResult result =
        Specimen.awkward().export(SparrowExport::export, ExportOptions.DEFAULT, folder);

    assertThat(elements("SubTexture"))
        .map(region -> region.getAttribute("name"))
        .containsAll(Specimen.AWKWARD_NAMES.stream().map(name -> name + "0001").toList());
    assertThat(elements("Event"))
        .map(event -> event.getAttribute("name"))
        .isEqualTo(Specimen.AWKWARD_NAMES);
    assertThat(result.loader()).contains("\"x\\\"y'z\"").doesNotContain("</script>");
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void framesThatNeedASecondPageAreRefused() {
    ExportRequest request =
        Specimen.showcase().request(ExportOptions.DEFAULT.with(PackedClips.MAX_SIZE, 20));

    assertThatThrownBy(() -> SparrowExport.export(request))
        .hasMessageContaining("a Sparrow atlas has one");
  }

  @Test
  void theLoaderNamesItsFilesAsAddresses() {
    ExportRequest request = Specimen.showcase().request(ExportOptions.DEFAULT).withName("50% #2");

    assertThat(SparrowExport.export(request).loader())
        .contains("atlasXML(\"50% #2\", \"50%25 %232_atlas.png\", \"50%25 %232.xml\")");
  }
}
