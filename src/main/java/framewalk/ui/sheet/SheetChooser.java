package framewalk.ui.sheet;

import framewalk.edit.PathEdits;
import framewalk.model.Sheet;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;

/** Names the sheet that shows, and turns to another when the document has several. */
final class SheetChooser {
  private final Label title = Controls.whole(Words.of("sheet.title"), "pane-title");
  private final MenuButton menu = Controls.explain(new MenuButton(), Words.of("tip.sheet-chooser"));
  private final HBox box = Controls.row("inline", title, menu);

  SheetChooser(Workbench bench) {

    menu.setId("sheet-chooser");
    menu.setMnemonicParsing(false);
    menu.setMaxWidth(170);
    // A menu with no items does not open, and a long one is only worth making when it does.
    menu.getItems().add(new MenuItem());
    menu.setOnShowing(event -> menu.getItems().setAll(items(bench)));
    bench.observe(
        state -> {
          Controls.showIf(state.document().sheets().size() > 1, menu);
          menu.setText(state.sheet().map(sheet -> PathEdits.fileName(sheet.image())).orElse(""));
        });
  }

  Node node() {
    return box;
  }

  private static List<MenuItem> items(Workbench bench) {
    List<Sheet> sheets = bench.state().document().sheets();
    List<MenuItem> items = new ArrayList<>();
    for (int i = 0; i < sheets.size(); i++) {
      int index = i;
      items.add(
          Controls.menuItem(
              PathEdits.fileName(sheets.get(i).image()),
              () -> bench.editor().select(now -> now.onSheet(index))));
    }
    return items;
  }
}
