package framewalk.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** The row of tabs. It holds only their names: the window shows the current one's panes. */
final class TabStrip {
  private final Tabs tabs;
  private final Consumer<WindowTab> askToClose;
  private final TabPane strip = new TabPane();
  private final Map<WindowTab, Tab> headers = new HashMap<>();

  TabStrip(Tabs tabs, Consumer<WindowTab> askToClose) {
    this.askToClose = askToClose;
    this.tabs = tabs;
    strip.setId("tabs");
    strip.setFocusTraversable(false);
    strip.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
    strip.setTabDragPolicy(TabPane.TabDragPolicy.REORDER);
    strip.setTabMaxWidth(220);
    strip
        .getTabs()
        .addListener(
            (ListChangeListener<Tab>)
                change -> {
                  if (change.next() && change.wasPermutated()) {
                    tabs.reorder(strip.getTabs().stream().map(TabStrip::tabOf).toList());
                  }
                });
    strip.getSelectionModel().selectedItemProperty().subscribe(this::chosen);
  }

  Node node() {
    return strip;
  }

  /** The strip also chooses by itself, as headers come and go. Those choices are not the user's. */
  private void chosen(@Nullable Tab header) {
    boolean inStep =
        strip.getTabs().size() == tabs.all().size() && headers.size() == strip.getTabs().size();
    if (header != null && inStep) {
      tabs.select(tabOf(header));
    }
  }

  void refresh() {
    List<WindowTab> all = tabs.all();
    for (WindowTab gone : List.copyOf(headers.keySet())) {
      if (!all.contains(gone)) {
        Tab header = requireNonNull(headers.get(gone));
        strip.getTabs().remove(header);
        header.setUserData(null);
        headers.remove(gone);
      }
    }
    for (WindowTab tab : all) {
      if (!headers.containsKey(tab)) {
        Tab header = headerOf(tab);
        strip.getTabs().add(all.indexOf(tab), header);
        headers.put(tab, header);
      }
    }
    headers.forEach(TabStrip::label);
    tabs.current().map(headers::get).ifPresent(strip.getSelectionModel()::select);
  }

  private Tab headerOf(WindowTab tab) {
    Tab header = new Tab();
    header.setUserData(tab);
    header.setTooltip(new Tooltip());
    header.setOnCloseRequest(
        event -> {
          event.consume();
          askToClose.accept(tabOf(header));
        });
    return header;
  }

  private static void label(WindowTab tab, Tab header) {
    header.setText(tab.name() + (tab.isDirty() ? " •" : ""));
    header
        .getTooltip()
        .setText(tab.files().stream().findFirst().map(Path::toString).orElse(tab.title()));
  }

  private static WindowTab tabOf(Tab header) {
    return (WindowTab) header.getUserData();
  }
}
