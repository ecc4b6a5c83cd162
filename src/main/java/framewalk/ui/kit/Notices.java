package framewalk.ui.kit;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Bars across the window that name a problem and offer what mends it. */
public final class Notices {
  /** How much a notice matters. */
  public enum Kind {
    INFO(Material2AL.INFO),
    WARNING(Material2MZ.WARNING),
    ERROR(Material2AL.ERROR);

    @SuppressWarnings("ImmutableEnumChecker") // Each is an enum constant.
    private final Ikon icon;

    Kind(Ikon icon) {
      this.icon = icon;
    }
  }

  private record Shown(String text, Node bar) {}

  private final VBox bars = Controls.column("notices");
  private final Map<String, Shown> byTopic = new LinkedHashMap<>();
  private final Set<String> dismissed = new HashSet<>();

  public Node node() {
    return bars;
  }

  /** Says that something has happened, in place of whatever was last said so. */
  public void report(Kind kind, String text, Choice... choices) {
    dismissed.remove(text);
    advise("event", kind, text, choices);
  }

  /** Says that something is the case. Once dismissed, the same words stay away. */
  public void advise(String topic, Kind kind, String text, Choice... choices) {
    Shown before = byTopic.get(topic);
    if (dismissed.contains(text)) {
      withdraw(topic);
    } else if (before == null || !before.text().equals(text)) {
      byTopic.put(topic, new Shown(text, bar(topic, kind, text, choices)));
      layOut();
    }
  }

  public void withdraw(String topic) {
    if (byTopic.remove(topic) != null) {
      layOut();
    }
  }

  /** Takes back the last {@link #report}. */
  public void withdrawReport() {
    withdraw("event");
  }

  /** For a new document: nothing is shown, and nothing counts as dismissed. */
  public void reset() {
    dismissed.clear();
    byTopic.clear();
    layOut();
  }

  private Node bar(String topic, Kind kind, String text, Choice... choices) {
    Label message = Controls.paragraph(text, "notice-text");
    message.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(message, Priority.ALWAYS);
    HBox bar = Controls.row("notice", new FontIcon(kind.icon), message);
    bar.getStyleClass().add(kind.name().toLowerCase(Locale.ROOT));
    Arrays.stream(choices).forEach(choice -> bar.getChildren().add(choice.button()));
    bar.getChildren()
        .add(
            Controls.tool(
                "dismiss",
                Material2AL.CLOSE,
                () -> {
                  dismissed.add(text);
                  withdraw(topic);
                }));
    return bar;
  }

  private void layOut() {
    bars.getChildren().setAll(byTopic.values().stream().map(Shown::bar).toList());
  }
}
