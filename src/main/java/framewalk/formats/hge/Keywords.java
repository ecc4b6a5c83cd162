package framewalk.formats.hge;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** The words of HGE's scripts. Their letter case matters. */
final class Keywords {
  static final String INCLUDE = "Include";
  static final String TEXTURE = "Texture";
  static final String SPRITE = "Sprite";
  static final String ANIMATION = "Animation";

  static final Set<String> TYPES =
      Set.of(
          TEXTURE,
          SPRITE,
          ANIMATION,
          "Resource",
          "Sound",
          "Music",
          "Stream",
          "Target",
          "Font",
          "Particle",
          "Distortion",
          "StringTable");

  /** Those of textures, sprites and animations. */
  static final Set<String> KEYS =
      Set.of(
          "filename",
          "mipmap",
          "resgroup",
          "texture",
          "rect",
          "hotspot",
          "blendmode",
          "color",
          "zorder",
          "flip",
          "frames",
          "fps",
          "mode");

  /** For each key that sets flags, their pairs of words. A word leaves the other flags alone. */
  static final Map<String, List<Flag>> FLAGS =
      Map.of(
          "mode", List.of(Flag.REVERSE, Flag.PING_PONG, Flag.ONCE),
          "blendmode", List.of(Flag.ADD_COLOR, Flag.ADD_LIGHT, Flag.WRITE_Z));

  /** Something that is off unless a script turns it on. */
  enum Flag {
    REVERSE("REVERSE", "FORWARD"),
    PING_PONG("PINGPONG", "NOPINGPONG"),
    ONCE("NOLOOP", "LOOP"),
    ADD_COLOR("COLORADD", "COLORMUL"),
    ADD_LIGHT("ALPHAADD", "ALPHABLEND"),
    WRITE_Z("ZWRITE", "NOZWRITE");

    final String on;
    final String off;

    Flag(String on, String off) {
      this.on = on;
      this.off = off;
    }
  }

  private Keywords() {}
}
