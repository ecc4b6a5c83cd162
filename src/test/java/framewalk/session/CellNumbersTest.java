package framewalk.session;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static framewalk.testing.Clips.holding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.files.FileStamp;
import framewalk.image.codec.CompactPixels;
import framewalk.image.codec.ImageExtent;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.session.assets.DecodedImage;
import framewalk.session.assets.LoadedAssets;
import framewalk.session.assets.SheetImages;
import framewalk.session.commands.CellNumbers;
import framewalk.session.open.LoadedDocument;
import framewalk.testing.Art;
import framewalk.testing.Desk;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellNumbersTest {
  private final Desk desk = new Desk();

  private CellNumbers numbersOf(Document document) {
    Path folder = Path.of("nowhere").toAbsolutePath();
    SheetImages images =
        new SheetImages(
            folder,
            Map.of(
                "sheet.png",
                new DecodedImage(
                    FileStamp.of(folder),
                    List.of(CompactPixels.of(Art.numbered(32, 16))),
                    ImageExtent.STILL,
                    true,
                    null,
                    null)));
    desk.open(
        new LoadedDocument(document, new LoadedAssets(images.loadedFor(document)), null, null));
    return CellNumbers.of(desk.editor.state()).orElseThrow();
  }

  private static Document withoutGrid(Clip... clips) {
    return Document.of(List.of(Sheet.of("sheet.png")), List.of(clips));
  }

  @Test
  void typedCellsKeepWhatTheyHadAndReadBack() {
    Clip typed = numbersOf(documentOf(holding(List.of(1.0, 3.0)))).parse("2, 4-6, 2");
    assertThat(typed.frames()).extracting(Frame::hold).containsExactly(3.0, 1.0, 1.0, 1.0, 3.0);
    assertThat(typed.frames().get(2).area()).isEqualTo(new Rect(0, 8, 8, 8));
    assertThat(numbersOf(documentOf(typed)).text()).contains("2, 4-6, 2");
  }

  @Test
  void refusesACellThatTheSheetLacks() {
    assertThatThrownBy(() -> numbersOf(documentOf(clipOf(2))).parse("9"))
        .hasMessageContaining("1 to 8");
  }

  @Test
  void aFrameOffTheGridHasNoNumber() {
    assertThat(
            numbersOf(documentOf(Clip.of("odd", List.of(Frame.of(new Rect(1, 0, 8, 8)))))).text())
        .isEmpty();
  }

  @Test
  void aMissingSheetHasNoCells() {
    desk.open(documentOf(clipOf(2)));
    assertThat(CellNumbers.of(desk.editor.state())).isEmpty();
  }

  @Test
  void aLoosePictureBringsItsShapeButNotAnotherClipsTimingOrEvents() {
    Frame picture = clipOf(2).frames().get(1).withTrim(new Rect(1, 1, 10, 10)).withRotation(90);
    Frame used =
        picture
            .withHold(4)
            .withEvents(List.of("swing"))
            .withBoxes(List.of(new Box("hit", 0, 0, 1, 1)));
    Clip attack = Clip.of("attack", List.of(used));
    assertThat(numbersOf(withoutGrid(clipOf(1), attack)).parse("2").frames())
        .containsExactly(picture);
    Point hotspot = new Point(4, 8);
    assertThat(numbersOf(withoutGrid(clipOf(1), attack.withHotspot(hotspot))).parse("2").frames())
        .containsExactly(picture.withHotspot(hotspot));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void thePagesOfAnAnimatedImageAreNumberedInOrder(boolean gridded) {
    Frame whole = clipOf(1).frames().get(0);
    Clip clip = Clip.of("gif", Stream.of(0, 2, 1).map(whole::withPage).toList());
    CellNumbers numbers = numbersOf(gridded ? documentOf(clip) : withoutGrid(clip));
    assertThat(numbers.text()).contains("1, 3, 2");
    assertThat(numbers.parse("1-3, 2").frames())
        .extracting(Frame::page)
        .containsExactly(0, 1, 2, 1);
  }
}
