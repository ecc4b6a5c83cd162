package framewalk.reimport;

import framewalk.json.JsonText;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.HexColor;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A clip's or a frame's settings as short phrases, such as {@code "hold 2"}. A setting whose phrase
 * the import did not have was changed here. Saved files hold these, so they must never change.
 */
final class Facts {
  private static final Set<String> USUAL_OF_CLIP = Set.copyOf(allOf(Clip.of("usual", List.of())));
  private static final Set<String> USUAL_OF_FRAME = Set.copyOf(allOf(Frame.of(Rect.EMPTY)));

  private final Set<String> phrases;
  private final Set<String> usual;

  private Facts(Collection<String> phrases, Set<String> usual) {
    this.phrases = Set.copyOf(phrases);
    this.usual = usual;
  }

  static Facts ofClip(List<String> phrases) {
    return new Facts(phrases, USUAL_OF_CLIP);
  }

  static Facts ofFrame(List<String> phrases) {
    return new Facts(phrases, USUAL_OF_FRAME);
  }

  /** Those that are not the defaults. */
  static List<String> phrasesOf(Clip clip) {
    return allOf(clip).stream().filter(phrase -> !USUAL_OF_CLIP.contains(phrase)).toList();
  }

  static List<String> phrasesOf(Frame frame) {
    return allOf(frame).stream().filter(phrase -> !USUAL_OF_FRAME.contains(phrase)).toList();
  }

  /** A default is not listed: it held if nothing else was said of that setting. */
  boolean had(String phrase) {
    if (!usual.contains(phrase)) {
      return phrases.contains(phrase);
    }
    String setting = phrase.substring(0, phrase.indexOf(' ') + 1);
    return phrases.stream().noneMatch(other -> other.startsWith(setting));
  }

  private static List<String> allOf(Clip clip) {
    return Stream.concat(
            Stream.of(
                fps(clip),
                mode(clip),
                hotspot(clip),
                flip(clip),
                look(clip),
                facing(clip),
                velocity(clip)),
            clip.boxes().stream().map(Facts::box))
        .toList();
  }

  private static List<String> allOf(Frame frame) {
    List<String> all = new ArrayList<>(List.of(hold(frame), ownHotspot(frame)));
    frame.events().forEach(event -> all.add(event(event)));
    frame.boxes().forEach(box -> all.add(box(box)));
    frame.points().forEach(point -> all.add(point(point)));
    return all;
  }

  static String fps(Clip clip) {
    return "fps " + number(clip.fps());
  }

  static String mode(Clip clip) {
    PlayMode mode = clip.mode();
    return "mode "
        + word(mode.direction())
        + (mode.pingPong() ? " ping-pong" : "")
        + (mode.loop() ? " loop" : " once");
  }

  static String hotspot(Clip clip) {
    return "hotspot " + position(clip.hotspot());
  }

  static String flip(Clip clip) {
    Flip flip = clip.flip();
    return "flip " + flip.x() + " " + flip.y() + " " + flip.hotspot();
  }

  static String look(Clip clip) {
    Look look = clip.look();
    return String.join(
        " ",
        "look",
        word(look.tintMode()),
        HexColor.format(look.color()),
        word(look.blend()),
        number(look.z()));
  }

  static String facing(Clip clip) {
    Heading facing = clip.heading();
    return "facing " + (facing == null ? "none" : facing.word());
  }

  static String velocity(Clip clip) {
    return "velocity " + position(clip.velocity());
  }

  static String hold(Frame frame) {
    return "hold " + number(frame.hold());
  }

  static String ownHotspot(Frame frame) {
    return "hotspot " + position(frame.hotspot());
  }

  static String event(String name) {
    return "event " + name;
  }

  static String box(Box box) {
    return "box "
        + number(box.x())
        + ","
        + number(box.y())
        + " "
        + number(box.width())
        + "x"
        + number(box.height())
        + " "
        + box.name();
  }

  static String point(NamedPoint point) {
    return "point " + position(point.position()) + " " + point.name();
  }

  static String rect(Rect rect) {
    return rect.x() + "," + rect.y() + " " + rect.width() + "x" + rect.height();
  }

  private static String position(@Nullable Point point) {
    return point == null ? "none" : number(point.x()) + "," + number(point.y());
  }

  private static String number(double value) {
    return JsonText.of(value).text();
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
