package framewalk.formats.godot;

import framewalk.edit.UniqueNames;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Names that Godot accepts, all different. Those that need no change have first pick. */
final class GodotNames {
  private static final Pattern REFUSED_IN_NODE = Pattern.compile("[.:@/\"%\\p{Cc}]");

  /** The editor applies an animation named RESET whenever it saves the scene. */
  private static final Pattern REFUSED_IN_ANIMATION =
      Pattern.compile("[/:,\\[\\p{Cc}]|^(?=RESET$)");

  private final Pattern refused;
  private final UniqueNames unique;
  private final Map<String, String> renamed = new LinkedHashMap<>();

  private GodotNames(Pattern refused, Collection<String> names) {
    this.refused = refused;
    unique = UniqueNames.besides(names.stream().filter(refused.asPredicate().negate()).toList());
    names.stream()
        .filter(refused.asPredicate())
        .forEach(name -> renamed.computeIfAbsent(name, this::another));
  }

  static GodotNames ofNodes(Collection<String> names) {
    return new GodotNames(REFUSED_IN_NODE, names);
  }

  static GodotNames ofAnimations(Collection<String> names) {
    return new GodotNames(REFUSED_IN_ANIMATION, names);
  }

  String of(String name) {
    return renamed.getOrDefault(name, name);
  }

  /** A name like this one that nothing has yet. */
  String another(String name) {
    return unique.claimName(refused.matcher(name).replaceAll("_"));
  }

  /** The names that had to change, as a dictionary. */
  String changes() {
    return Literals.dictionary(
        renamed.entrySet().stream()
            .map(change -> Literals.entry(change.getKey(), Literals.string(change.getValue()))));
  }
}
