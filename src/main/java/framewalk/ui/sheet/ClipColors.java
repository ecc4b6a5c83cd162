package framewalk.ui.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.paint.Color;

/** Gives each clip a colour that it keeps through cuts, moves and a change of name. */
final class ClipColors {
  /** Sets apart clips that are one, four or eight places apart, which are the usual neighbours. */
  private static final double HUE_STEP = 110;

  private static final double FIRST_HUE = 210;

  private Map<String, Integer> numbers = Map.of();
  private List<String> names = List.of();
  private int next;

  void follow(List<String> now) {
    Map<String, Integer> kept = new HashMap<>();
    for (int i = 0; i < now.size(); i++) {
      boolean renamed = now.size() == names.size() && !numbers.containsKey(now.get(i));
      Integer number = numbers.get(renamed ? names.get(i) : now.get(i));
      kept.put(now.get(i), number == null ? next++ : number);
    }
    numbers = kept;
    names = now;
  }

  /** Pale enough for dark letters, and strong enough for a line on either theme. */
  Color of(String name) {
    return Color.hsb(FIRST_HUE + HUE_STEP * numbers.getOrDefault(name, 0), 0.6, 0.92);
  }
}
