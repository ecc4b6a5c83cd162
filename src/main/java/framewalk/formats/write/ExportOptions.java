package framewalk.formats.write;

import framewalk.edit.Skins;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to export.
 *
 * @param clips the names of the clips to export; all of them if empty
 * @param given the text of each {@link ExportOption} that was given, by its key
 */
public record ExportOptions(List<String> clips, Map<String, String> given) {
  public static final ExportOptions DEFAULT = new ExportOptions(List.of(), Map.of());

  public static final ExportOption<String> NAME =
      ExportOption.text("name", null, "What to call the files that are named after the character.");
  public static final ExportOption<Integer> SCALE =
      ExportOption.number("scale", 1, 1, Integer.MAX_VALUE, "Enlarge N times.");

  public static final ExportOption<String> SKIN =
      ExportOption.text("skin", Skins.ORIGINAL, "Export this skin, into a subfolder of its name.");
  public static final ExportOption<Boolean> ALL_SKINS =
      ExportOption.toggle("allSkins", "Export the original and every skin.");

  public ExportOptions {
    clips = List.copyOf(clips);
    given = Map.copyOf(given);
  }

  public boolean has(ExportOption<?> option) {
    return given.containsKey(option.key());
  }

  /** The value of an option that has a usual one. */
  public <T> T get(ExportOption<T> option) {
    return find(option).orElseThrow();
  }

  public <T> Optional<T> find(ExportOption<T> option) {
    return text(option).map(option.parse());
  }

  public Optional<String> text(ExportOption<?> option) {
    return Optional.ofNullable(given.getOrDefault(option.key(), option.usual()));
  }

  public int scale() {
    return get(SCALE);
  }

  public ExportOptions withClips(List<String> clips) {
    return new ExportOptions(clips, given);
  }

  public <T> ExportOptions with(ExportOption<T> option, T value) {
    return withText(option, option.format().apply(value));
  }

  /** With this one skin, and no other. */
  public ExportOptions withSkin(String skin) {
    return withText(ALL_SKINS, null).withText(SKIN, skin.equals(Skins.ORIGINAL) ? null : skin);
  }

  public ExportOptions withAllSkins() {
    return withText(SKIN, null).with(ALL_SKINS, true);
  }

  /** Refuses text that the option cannot take. Null leaves the option out. */
  public <T> ExportOptions withText(ExportOption<T> option, @Nullable String text) {
    Map<String, String> changed = new HashMap<>(given);
    changed.compute(
        option.key(),
        (key, old) ->
            text == null
                ? null
                : option
                    .format()
                    .apply(
                        option
                            .parse()
                            .apply(option.kind() == ExportOption.Kind.TEXT ? text : text.strip())));
    return new ExportOptions(clips, changed);
  }

  /** The clips, and those of these options that differ from their usual values. */
  public ExportOptions unusualAmong(List<ExportOption<?>> options) {
    Map<String, String> kept = new HashMap<>();
    for (ExportOption<?> option : options) {
      text(option)
          .filter(text -> !text.equals(option.usual()))
          .ifPresent(text -> kept.put(option.key(), text));
    }
    return new ExportOptions(clips, kept);
  }

  /** The clips asked for, in the document's order, those with no frames too. */
  public List<Clip> clipsOf(Document document) {
    Set<String> unknown = new LinkedHashSet<>(clips);
    List<Clip> chosen =
        document.clips().stream()
            .filter(clip -> clips.isEmpty() || unknown.remove(clip.name()))
            .toList();
    if (!unknown.isEmpty()) {
      throw new FramewalkException(
          "there is no clip named \""
              + unknown.iterator().next()
              + "\"; `framewalk info` lists the clips");
    }
    return chosen;
  }

  /** The skins asked for, among which may be {@link Skins#ORIGINAL}. */
  public List<String> skinsOf(Document document) {
    List<String> all = Skins.choicesIn(document);
    if (!all.contains(get(SKIN))) {
      throw new FramewalkException(
          "there is no skin named \"" + get(SKIN) + "\"; `framewalk info` lists the skins");
    }
    return get(ALL_SKINS) ? all : List.of(get(SKIN));
  }
}
