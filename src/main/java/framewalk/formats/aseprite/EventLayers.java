package framewalk.formats.aseprite;

import framewalk.json.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Events as the user data of cels: {@code event:footstep}. A cel holds one, so there are as many
 * layers as the most events on a frame.
 */
public final class EventLayers {
  private static final String PREFIX = "event:";

  /** Linked cels repeat a text on any number of frames, and each would save it again. */
  private static final int LONGEST_TEXT = 256;

  private final List<List<JsonText>> layers = new ArrayList<>();

  /** The events among the texts of a frame's cels. Any other text is a loss. */
  public static List<String> eventsIn(List<String> texts, AsepriteLosses losses) {
    List<String> events =
        texts.stream()
            .filter(text -> text.startsWith(PREFIX) && text.length() <= LONGEST_TEXT)
            .map(text -> text.substring(PREFIX.length()))
            .filter(event -> !event.isBlank())
            .toList();
    if (events.size() < texts.size()) {
      losses.add(Loss.USER_DATA);
    }
    return events;
  }

  void add(int frame, List<String> events) {
    for (int layer = 0; layer < events.size(); layer++) {
      if (layer == layers.size()) {
        layers.add(new ArrayList<>());
      }
      layers
          .get(layer)
          .add(JsonText.object().put("frame", frame).put("data", PREFIX + events.get(layer)));
    }
  }

  List<JsonText> toJson() {
    return IntStream.range(0, layers.size()).mapToObj(this::layer).toList();
  }

  private JsonText layer(int index) {
    return JsonText.object()
        .put("name", index == 0 ? "events" : "events " + (index + 1))
        .put("opacity", 255)
        .put("blendMode", "normal")
        .put("cels", JsonText.array(layers.get(index), cel -> cel).spread());
  }
}
