package framewalk.ui.layout;

import framewalk.session.commands.CharacterCommands;
import framewalk.session.commands.LooseCommands;
import framewalk.session.commands.SheetCommands;
import framewalk.session.editor.EditorState;
import framewalk.storage.UserFolder;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.files.SaveFlow;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.function.BooleanSupplier;
import org.kordamp.ikonli.material2.Material2MZ;

/** The Sheet menu's ways to understand a sheet again. */
public final class LayoutActions {
  public final Action layout;
  public final Action directions;

  public LayoutActions(Workbench bench, SaveFlow saving, UserFolder home) {
    LayoutCard layoutCard = new LayoutCard(bench, home);
    DirectionsCard directionsCard = new DirectionsCard(bench);
    GridOffers grids = new GridOffers(bench);
    new LayoutOffers(bench, saving, layoutCard);
    new RegroupingOffer(bench);
    Actions actions = bench.actions();
    BooleanSupplier hasSheet = () -> bench.state().cutSheet().isPresent();
    layout =
        actions
            .add(MenuSection.LAYOUT, "layout", layoutCard::open)
            .keys("Shortcut+L")
            .when(hasSheet);
    directions =
        actions
            .add(MenuSection.LAYOUT, "directions", directionsCard::open)
            .icon(Material2MZ.SWAP_HORIZ)
            .when(() -> !CharacterCommands.directed(bench.state().snapshot()).isEmpty());
    actions
        .add(MenuSection.LAYOUT, "save-layout", () -> SaveLayoutCard.open(bench, saving, home))
        .when(() -> hasSheet.getAsBoolean() && bench.hasClip());
    actions
        .add(MenuSection.FINDING, "detect-grid", grids::detect)
        .keys("Shortcut+G")
        .when(hasSheet);
    actions.add(MenuSection.FINDING, "find-sprites", () -> findSprites(bench)).when(hasSheet);
  }

  private static void findSprites(Workbench bench) {
    EditorState asked = bench.state();
    bench
        .jobs()
        .start(
            Messages.of("job.finding"),
            progress -> LooseCommands.find(asked),
            clips -> {
              if (bench.state().isOnSameSheetAs(asked)) {
                bench
                    .editor()
                    .apply(
                        Messages.of("action.find-sprites"),
                        state -> SheetCommands.withLayout(state, null, clips));
              }
            });
  }
}
