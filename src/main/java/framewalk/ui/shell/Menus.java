package framewalk.ui.shell;

import framewalk.edit.PathEdits;
import framewalk.slicing.clips.FileGroups;
import framewalk.storage.Preferences;
import framewalk.ui.action.Action;
import framewalk.ui.action.MenuSection;
import framewalk.ui.control.Controls;
import framewalk.ui.files.OpenFlow;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar, made from the declared actions. */
final class Menus {
  private Menus() {}

  static MenuBar of(Workbench bench, OpenFlow files) {
    Map<String, Menu> menus = new LinkedHashMap<>();
    MenuSection previous = MenuSection.OPEN;
    for (Action action : bench.actions().inOrder()) {
      if (action.section() == MenuSection.KEY_ONLY) {
        continue;
      }
      Menu menu = menus.computeIfAbsent(action.section().menuTitle(), title -> new Menu(title));
      if (action.section() != previous && !menu.getItems().isEmpty()) {
        menu.getItems().add(new SeparatorMenuItem());
      }
      menu.getItems().add(action.menuItem());
      previous = action.section();
    }
    addRecent(menus.values().iterator().next(), bench.preferences(), files);
    return new MenuBar(menus.values().toArray(Menu[]::new));
  }

  private static void addRecent(Menu fileMenu, Preferences preferences, OpenFlow files) {
    Menu recent = new Menu(Messages.of("menu.recent"));
    recent.setId("menu-recent");
    fileMenu.getItems().add(2, recent);
    fileMenu.setOnShowing(
        event -> {
          recent.getItems().clear();
          for (Path file : preferences.recentFiles()) {
            String text =
                FileGroups.nameOf(file) + "  –  " + FileGroups.nameOf(PathEdits.folderOf(file));
            recent.getItems().add(Controls.menuItem(text, () -> files.open(List.of(file))));
          }
          recent.setDisable(recent.getItems().isEmpty());
        });
  }
}
