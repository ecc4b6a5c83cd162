package framewalk.ui.control;

import framewalk.ui.theme.Messages;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Bars across the window that name a problem and offer what mends it. */
public final class Notices {
  private static final String EVENT = "event";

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

  /** {@code key} says whether the bar is still the one wanted, so that it is not built again. */
  private record Shown(Object key, Node bar) {}

  private final VBox bars = Controls.column("notices");
  private final Map<String, Shown> byTopic = new LinkedHashMap<>();
  private final Map<String, String> dismissed = new HashMap<>();
  private final Map<String, Runnable> whenDismissed = new HashMap<>();

  public Node node() {
    return bars;
  }

  /** Says that something has happened, in place of whatever was last said so. */
  public void report(Kind kind, String text, NoticeAction... choices) {
    allow(EVENT);
    advise(EVENT, kind, text, choices);
  }

  /** Says that something is the case. Once dismissed, the same words stay away. */
  public void advise(String topic, Kind kind, String text, NoticeAction... choices) {
    show(
        topic,
        kind,
        text,
        text,
        () -> Arrays.stream(choices).<Node>map(NoticeAction::button).toList());
  }

  /** Offers controls to choose among. They are made again only when {@code key} changes. */
  public void offer(String topic, String text, Object key, Supplier<List<Node>> controls) {
    show(topic, Kind.INFO, text, key, controls);
  }

  /** Asks a question with one button. Closing the bar is the answer "no". */
  public void ask(String topic, String text, NoticeAction yes, Runnable no) {
    allow(topic);
    whenDismissed.put(topic, no);
    advise(topic, Kind.INFO, text, yes);
  }

  /** Lets a dismissed topic come back. */
  public void allow(String topic) {
    dismissed.remove(topic);
  }

  private void show(
      String topic, Kind kind, String text, Object key, Supplier<List<Node>> controls) {
    Shown before = byTopic.get(topic);
    if (text.equals(dismissed.get(topic))) {
      withdraw(topic);
    } else if (before == null || !before.key().equals(key)) {
      byTopic.put(topic, new Shown(key, bar(topic, kind, text, controls.get())));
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
    withdraw(EVENT);
  }

  /** Says what the last edit has replaced. The bar goes at the next edit. */
  public void offerUndo(Runnable undo, String replaced) {
    report(Kind.WARNING, replaced, new NoticeAction(Messages.of("action.undo"), undo));
  }

  /** A bar with no controls, to show elsewhere. */
  public static HBox barOf(Kind kind, String text) {
    HBox bar =
        Controls.row("notice", new FontIcon(kind.icon), Controls.paragraph(text, "notice-text"));
    bar.getStyleClass().add(kind.name().toLowerCase(Locale.ROOT));
    return bar;
  }

  private Node bar(String topic, Kind kind, String text, List<Node> controls) {
    HBox bar = barOf(kind, text);
    FlowPane choices = new FlowPane(controls.toArray(Node[]::new));
    choices.getStyleClass().add("choices");

    HBox.setHgrow(choices, Priority.ALWAYS);
    choices.setPrefWrapLength(0);

    bar.getChildren()
        .addAll(
            choices,
            Controls.tool(
                "dismiss",
                Material2AL.CLOSE,
                () -> {
                  dismissed.put(topic, text);
                  withdraw(topic);
                  whenDismissed.getOrDefault(topic, () -> {}).run();
                }));
    return bar;
  }

  private void layOut() {
    bars.getChildren().setAll(byTopic.values().stream().map(Shown::bar).toList());
  }
}
