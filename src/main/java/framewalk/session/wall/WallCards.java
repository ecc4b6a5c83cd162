package framewalk.session.wall;

import static java.util.Objects.requireNonNull;

import framewalk.edit.PathEdits;
import framewalk.model.Document;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.pack.PackEntry;
import framewalk.slicing.clips.FileGroups;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lays the user's work over what the scan found. A card with unsaved edits, or one that is open in
 * a tab, hides every scanned entry that has one of its files.
 */
final class WallCards {
  private final Function<Path, Optional<Editor>> tabs;

  /** Each with the text that it is sorted by. */
  private final Map<PackEntry, String> scanned = new LinkedHashMap<>();

  /** Saved cards that the scan has yet to find. */
  private final List<PackEntry> justSaved = new ArrayList<>();

  /** Cards whose unsaved edits have gone to a tab, by their ids. */
  private final Map<Path, PackEntry> lent = new HashMap<>();

  private List<PackEntry> unsaved = List.of();

  /** {@code tabs} finds the editor that has a card open, by the card's id. */
  WallCards(Function<Path, Optional<Editor>> tabs) {
    this.tabs = tabs;
  }

  void scanned(List<PackEntry> went, List<PackEntry> came) {
    went.forEach(scanned::remove);
    came.forEach(entry -> scanned.put(entry, sortKeyOf(entry)));

    justSaved.removeIf(
        saved ->
            came.stream().anyMatch(entry -> !Collections.disjoint(entry.files(), saved.files())));
  }

  void forgetScan() {
    scanned.clear();
  }

  List<PackEntry> unsaved() {
    return unsaved;
  }

  void setUnsaved(List<PackEntry> entries) {
    unsaved = entries;
  }

  /** The unsaved cards as they would be with {@code added} in place of {@code removed}. */
  List<PackEntry> replacing(Collection<PackEntry> removed, List<PackEntry> added) {
    Set<PackEntry> gone = Set.copyOf(removed);
    return Stream.concat(unsaved.stream().filter(entry -> !gone.contains(entry)), added.stream())
        .toList();
  }

  /** {@code saved} has what each of the entries has become. */
  void saved(Map<PackEntry, PackEntry> saved) {
    unsaved = replacing(saved.keySet(), List.of());
    Set<Path> files =
        saved.values().stream()
            .flatMap(entry -> entry.files().stream())
            .collect(Collectors.toSet());
    justSaved.removeIf(earlier -> !Collections.disjoint(files, earlier.files()));
    justSaved.addAll(0, saved.values());
  }

  void lend(Card card) {
    if (unsaved.contains(card.entry())) {
      unsaved = replacing(List.of(card.entry()), List.of());
      lent.put(card.id(), card.entry());
    }
  }

  Optional<Editor> editorOf(Card card) {
    return card.isAnimated() ? tabs.apply(card.id()) : Optional.empty();
  }

  /** By folder, and then by name. */
  List<Card> inOrder() {
    lent.keySet().removeIf(id -> tabs.apply(id).isEmpty());
    Map<Path, PackEntry> owners = new HashMap<>();
    Map<PackEntry, List<PackEntry>> shown = new LinkedHashMap<>();
    List<Collection<PackEntry>> layers =
        List.of(lent.values(), unsaved, justSaved, scanned.keySet());
    for (int depth = 0; depth < layers.size(); depth++) {
      Collection<PackEntry> layer = layers.get(depth);
      for (PackEntry entry : layer) {
        List<PackEntry> above =
            owners.isEmpty()
                ? List.of()
                : entry.files().stream()
                    .map(owners::get)
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
        above.forEach(owner -> requireNonNull(shown.get(owner)).add(entry));
        if (above.isEmpty()) {
          shown.put(entry, new ArrayList<>(List.of(entry)));
        }
      }
      if (depth < layers.size() - 1) {
        layer.stream()
            .filter(shown::containsKey)
            .forEach(entry -> entry.files().forEach(file -> owners.put(file, entry)));
      }
    }
    return cardsOf(shown);
  }

  /** {@code shown} has, for each entry, itself and those that it hides. */
  private List<Card> cardsOf(Map<PackEntry, List<PackEntry>> shown) {
    Set<PackEntry> edited = Set.copyOf(unsaved);
    Map<PackEntry, Path> ids = idsOf(shown.keySet());
    List<Map.Entry<String, Card>> cards = new ArrayList<>();
    shown.forEach(
        (entry, version) -> {
          Card card =
              new Card(requireNonNull(ids.get(entry)), entry, edited.contains(entry), version);
          String key = scanned.containsKey(entry) ? scanned.get(entry) : sortKeyOf(entry);
          cards.add(
              Map.entry(
                  requireNonNull(key),
                  editorOf(card).map(editor -> asIn(editor.state(), card)).orElse(card)));
        });
    return cards.stream().sorted(Map.Entry.comparingByKey()).map(Map.Entry::getValue).toList();
  }

  /** Of two that would get the same clip file, the one with the later image goes by that image. */
  private Map<PackEntry, Path> idsOf(Set<PackEntry> entries) {
    Map<PackEntry, Path> ids = new HashMap<>();
    lent.forEach((id, entry) -> ids.put(entry, id));
    entries.forEach(entry -> entry.clipFile().ifPresent(file -> ids.put(entry, file)));
    Set<Path> taken = new HashSet<>(ids.values());
    entries.stream()
        .filter(entry -> !ids.containsKey(entry))
        .sorted(Comparator.comparing(entry -> entry.files().get(0)))
        .forEach(
            entry ->
                ids.put(
                    entry, taken.add(Card.idOf(entry)) ? Card.idOf(entry) : entry.files().get(0)));
    return ids;
  }

  private static Card asIn(EditorState tab, Card card) {
    Document document =
        PathEdits.rebased(tab.document(), tab.images().folder(), card.entry().base());
    return new Card(card.id(), card.entry().withDocument(document), tab.isDirty(), card.version());
  }

  /** A folder's own cards come before those of its subfolders. */
  private static String sortKeyOf(PackEntry entry) {
    return FileGroups.sortKey(entry.folder()).replace('/', '\1')
        + '\0'
        + entry.folder()
        + '\0'
        + FileGroups.sortKey(entry.name());
  }
}
