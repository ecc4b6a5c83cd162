package framewalk.formats.libgdx;

import static framewalk.testing.Art.picture;
import static framewalk.testing.Art.rowsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.formats.RegionAtlasTestCase;
import framewalk.formats.read.FormatReader;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.testing.Art;
import framewalk.testing.Show;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibgdxReaderTest extends RegionAtlasTestCase {
  @Override
  protected FormatReader reader() {
    return new LibgdxReader();
  }

  @Override
  protected ExportResult export(ExportRequest request) {
    return LibgdxExport.export(request);
  }

  @Override
  protected String extension() {
    return "atlas";
  }

  @Override
  protected int smallestPage() {
    return 32;
  }

  @Test
  void theOldSyntaxGivesItsSourceFrames() {
    assertIsTheSevenFrames(example("libgdx/seven/atlas-test-spine.atlas.txt"));
  }

  @Test
  void trimmedRotatedAndPagedAtlasesShowWhatThePlainOneDoes() {
    Show plain = example("libgdx/new-plain/SinglePageAtlasMap.atlas");
    assertThat(plain.clip("robot_walk").frames()).hasSize(8);
    for (String path :
        List.of("new-trimmed/SingleTrimmedPageAtlasMap", "old-pages/MultipleTrimmedPageAtlasMap")) {
      Show packed = example("libgdx/" + path + ".atlas");
      assertThat(packed.document().clips()).hasSize(5);
      for (Clip clip : plain.document().clips()) {
        assertThat(fullFrames(packed, packed.clip(clip.name())).equals(fullFrames(plain, clip)))
            .as(clip.name())
            .isTrue();
      }
    }
  }

  @Test
  void spinesTurnsAreAnticlockwise() {
    Art.write(folder.resolve("page.png"), picture("bd.dc.ca.", "ac.ba.db."));
    read(
        """
        version: 4
        page.png
        \tsize: 9, 2
        \tscale: 0.5
        turn1
        \tbounds: 0, 0, 2, 2
        \trotate: 90
        turn2
        \tbounds: 3, 0, 2, 2
        \trotate: 180
        turn3
        \tbounds: 6, 0, 2, 2
        \trotate: 270
        """);
    Show show = Show.read(reader(), folder.resolve("sample.atlas"));

    for (int frame = 0; frame < 3; frame++) {
      assertThat(rowsOf(show.draw(show.clip("turn"), frame, new Rect(0, 0, 2, 2))))
          .containsExactly("ab", "cd");
    }
  }

  @Test
  void anOriginIsTheHotspotAndAZeroFullSizeMeansUntrimmed() {
    Clip clip =
        read("p.png\nrun\nbounds:0,0,8,10\noffsets:0,0,0,0\norigin:3,1\nindex:0")
            .document()
            .clips()
            .get(0);

    assertThat(clip.hotspot()).isEqualTo(new Point(3, 9));
    assertThat(clip.frames()).containsExactly(Frame.of(new Rect(0, 0, 8, 10)));
  }

  @Test
  void namesMayHoldColonsInTheOldSyntaxAndImagesMayBeWindowsPaths() {
    Document document =
        read("C:\\art\\p.PNG\nrepeat: none\nui:ok.png\n  rotate: false\n  xy: 1, 2\n  size: 3, 4\n  index: -1\n")
            .document();

    assertThat(document.sheets()).map(Sheet::image).containsExactly("p.PNG");
    assertThat(document.clips()).map(Clip::name).containsExactly("ui:ok");
  }

  @Test
  void whatIsLeftOutIsSaidOnce() {
    String region = "\nbounds:0,0,9,9\nsplit:1,1,1,1\npad:1,1,1,1\nmass:3\n";

    assertThat(read("p.png\npma:true\nbutton" + region + "panel" + region).warnings())
        .satisfiesExactly(
            warning -> assertThat(warning).contains("premultiplied"),
            warning -> assertThat(warning).contains("nine-patch"),
            warning -> assertThat(warning).contains("\"mass\""));
  }

  @Test
  void aBadRegionIsRefusedWithItsLine() {
    assertThatThrownBy(() -> read("p.png\na\nbounds:0,0,1,1\nb\nbounds:0,0,x"))
        .hasMessageStartingWith("line 4: \"bounds\" must be 4 whole numbers");
    assertThatThrownBy(() -> read("p.png\na\nbounds:0,0,1,1\nb"))
        .hasMessageStartingWith("line 4: \"b\" has no bounds");
  }
}
