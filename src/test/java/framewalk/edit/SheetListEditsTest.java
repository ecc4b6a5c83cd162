package framewalk.edit;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Document;
import framewalk.model.Sheet;
import framewalk.testing.Strips;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Which sheets pasted or added clips bring. */
class SheetListEditsTest {
  private static Document character(String image, String... skins) {
    Document document =
        Document.of(
            List.of(Sheet.of(image).withColorKey(0xffffff)), List.of(Strips.clip("run", 0, 2)));
    for (String skin : skins) {
      document = Skins.add(document, Map.of(image, Skin.of(skin, skin + "/" + image)));
    }
    return document;
  }

  @Test
  void skinsAndCleaningDoNotMakeItAnotherSheet() {
    Document target =
        character("a.png", "red")
            .withSheet(0, sheet -> CleanupEdits.withBackground(sheet, old -> old.withTolerance(9)));

    assertThat(
            SheetListEdits.onSheetsOf(target, character("a.png", "green"), Path.of("art")).sheets())
        .isEqualTo(target.sheets());
  }

  @Test
  void aNewSheetBringsOnlySkinsThatTheCharacterHas() {
    Document pasted =
        SheetListEdits.onSheetsOf(
            character("a.png", "red"), character("b.png", "green", "red"), Path.of("art"));

    assertThat(Skins.of(pasted.sheets().get(1))).map(Skin::name).containsExactly("red");
  }
}
