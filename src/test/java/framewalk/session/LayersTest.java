package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.edit.LayerEdits;
import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Layer;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.session.commands.SheetCommands;
import framewalk.session.commands.SheetFiles;
import framewalk.testing.Clips;
import framewalk.testing.Sheets;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Layers and the colour key. */
class LayersTest extends SheetFixture {
  private static final Grid GRID = Grid.of(16, 16);
  private static final int RED = 0xffcc2222;

  @Test
  void layersAreStackedHiddenReorderedAndRemoved() {
    openBody();
    addLayer(hat());
    assertThat(shownAt(8, 3)).isEqualTo(RED);

    edit(sheet -> LayerEdits.toggle(sheet, 1));
    assertThat(shownAt(8, 3)).isEqualTo(Sheets.BLUE);

    desk.editor.undo();
    edit(sheet -> LayerEdits.raise(sheet, 0));
    assertThat(List.of(shownAt(8, 1), shownAt(8, 3))).containsExactly(RED, Sheets.BLUE);

    edit(sheet -> LayerEdits.remove(sheet, 0));
    assertThat(shownAt(8, 1)).isZero();
    assertThat(sheet().image()).isEqualTo("body.png");
  }

  @Test
  void theOldPictureShowsUntilAReorderedStackIsReady() {
    openBody();
    addLayer(hat());
    desk.editor.apply(
        "raise",
        state -> SheetCommands.withSheet(state.snapshot(), sheet -> LayerEdits.raise(sheet, 0)));
    assertThat(state().cutSheet()).isPresent();
  }

  @Test
  void aLayerOfAnotherWidthIsRefused() {
    openBody();
    assertThatThrownBy(() -> addLayer(new Pixels(48, 32))).hasMessageContaining("same layout");
  }

  @Test
  void aLayerForASheetThatIsMissingIsRefusedInWords() {
    desk.open(Clips.documentOf(Clips.clipOf(2)));
    assertThatThrownBy(() -> addLayer(hat())).isInstanceOf(FramewalkException.class);
  }

  @Test
  void aLayersBackgroundDoesNotHideTheSheet() {
    openBody();
    addLayer(Sheets.onMagenta(hat()));
    assertThat(shownAt(8, 8)).isEqualTo(Sheets.BLUE);
  }

  @Test
  void sheetsOpenedTogetherStackWithTheFullestAtTheBottom() {
    open(GRID, png("a-hat.png", Sheets.onMagenta(hat())), png("body.png", body()));
    assertThat(SheetFiles.mayBeLayers(state())).isTrue();
    apply(SheetFiles::stack);

    assertThat(LayerEdits.stackOf(sheet()))
        .extracting(Layer::image)
        .containsExactly("body.png", "a-hat.png");
    assertThat(names()).containsExactly("row_1", "row_2");
    assertThat(List.of(shownAt(8, 3), shownAt(8, 8))).containsExactly(RED, Sheets.BLUE);
    assertThat(SheetFiles.mayBeLayers(state())).isFalse();
  }

  @Test
  void anOpaqueSheetGetsItsBackgroundAsTheKeyUntilThatIsCleared() {
    open("fox.png", Sheets.onMagenta(Sheets.walker()));
    assertThat(shownAt(0, 0)).isZero();
    assertThat(clip("walk_left").hotspot()).isEqualTo(new Point(16, 45));

    edit(sheet -> sheet.withColorKey(null));
    assertThat(shownAt(0, 0)).isEqualTo(Sheets.MAGENTA);
  }

  private static Pixels body() {
    return Sheets.blocks(GRID, 4, 2, Sheets.BLUE);
  }

  private static Pixels hat() {
    Pixels hat = new Pixels(64, 32);
    IntStream.range(0, 8)
        .forEach(i -> hat.fill(new Rect(i % 4 * 16 + 5, i / 4 * 16 + 1, 6, 4), RED));
    return hat;
  }

  private void openBody() {
    open(GRID, png("body.png", body()));
  }

  private void addLayer(Pixels layer) {
    SheetFiles.Candidate read = SheetFiles.Candidate.read(png("hat.png", layer));
    apply(state -> SheetFiles.addLayers(state, List.of(read)));
  }

  private void edit(UnaryOperator<Sheet> change) {
    apply(state -> SheetCommands.withSheet(state.snapshot(), change));
  }

  private int shownAt(int x, int y) {
    return state().cutSheet().orElseThrow().picture().image().whole().get(x, y);
  }
}
