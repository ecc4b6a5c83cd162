package framewalk.session.wall;

import static java.util.Objects.requireNonNull;

import framewalk.analysis.Stance;
import framewalk.edit.ExportEdits;
import framewalk.edit.History;
import framewalk.edit.PathEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.session.disk.OnDisk;
import framewalk.session.disk.TrackedFile;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.open.LoadedDocument;
import framewalk.session.pack.JoinAndSplit;
import framewalk.session.pack.PackEntry;
import framewalk.session.recovery.PackCopy;
import framewalk.session.recovery.Recovery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Edits many cards at once. The edits stay in memory until they are saved. A card that is open in a
 * tab is edited there, so that no character ever has two versions.
 */
public final class WallEdits {
  private final Wall wall;
  private final WallCards cards;
  private History<List<PackEntry>> history = new History<>();
  private final Set<Path> inHistory = new HashSet<>();
  private boolean saving;

  /** {@code restored} is unsaved work from before a crash. */
  public WallEdits(Wall wall, List<PackEntry> restored) {
    this.wall = wall;
    cards = wall.cards();
    cards.setUnsaved(restored);
  }

  public Optional<Recovery.Work> unsaved() {
    return cards.unsaved().isEmpty()
        ? Optional.empty()
        : Optional.of(new PackCopy(wall.folder(), cards.unsaved()));
  }

  public History<?> history() {
    return history;
  }

  public void undo() {
    requireNotSaving();
    history.undo().ifPresent(this::show);
  }

  public void redo() {
    requireNotSaving();
    history.redo().ifPresent(this::show);
  }

  /** An edit to a card that is just getting its clip file would give it a second one. */
  private void requireNotSaving() {
    if (saving) {
      throw new FramewalkException("The pack is being saved; try again in a moment");
    }
  }

  private void show(List<PackEntry> unsaved) {
    cards.setUnsaved(unsaved);
    wall.refresh();
  }

  private void replace(String label, List<PackEntry> removed, List<PackEntry> added) {
    requireNotSaving();
    List<PackEntry> after = cards.replacing(removed, added);
    if (!added.isEmpty()) {
      history.record(label, cards.unsaved(), after, null);
      Stream.concat(cards.unsaved().stream(), added.stream())
          .map(Card::idOf)
          .forEach(inHistory::add);
    }
    show(after);
  }

  /** Changes every clip of the cards. A value that a clip refuses changes nothing. */
  public void editClips(String label, List<Card> chosen, UnaryOperator<Clip> edit) {
    apply(label, chosen, card -> edit);
  }

  public void standOnFeet(String job, String label, List<Card> chosen) {
    wall.jobs()
        .start(
            job,
            progress -> CardJobs.each(chosen, progress, WallEdits::standing),
            found -> {
              // A card may have been edited meanwhile. Its changed clips are then left alone.
              Map<Path, Map<Clip, Clip>> byId = new HashMap<>();
              found.results().forEach((card, clips) -> byId.put(card.id(), clips));
              List<Card> now =
                  cards.inOrder().stream().filter(card -> byId.containsKey(card.id())).toList();
              apply(
                  label,
                  now,
                  card -> clip -> requireNonNull(byId.get(card.id())).getOrDefault(clip, clip));
              reportFailures(WallReport.Job.EDIT, found);
            });
  }

  private static Map<Clip, Clip> standing(Card card) {
    LoadedDocument loaded = card.entry().load();
    loaded.requireImages();
    return Stance.atFeet(loaded.document().clips(), loaded.pictures());
  }

  private void apply(String label, List<Card> chosen, Function<Card, UnaryOperator<Clip>> edits) {
    List<PackEntry> before = new ArrayList<>();
    List<PackEntry> after = new ArrayList<>();
    for (Card card : chosen.stream().filter(Card::isAnimated).toList()) {
      UnaryOperator<Document> edit = document -> document.withEachClip(edits.apply(card));
      Document edited = edit.apply(card.entry().document());
      Optional<Editor> tab = cards.editorOf(card);
      tab.ifPresent(editor -> editor.edit(label, edit));
      if (tab.isEmpty() && !edited.equals(card.entry().document())) {
        before.add(card.entry());
        after.add(card.entry().withDocument(edited));
      }
    }
    replace(label, before, after);
  }

  public void join(String job, String label, List<Card> chosen) {
    regroup(job, label, chosen, entries -> List.of(JoinAndSplit.join(entries)));
  }

  public void split(String job, String label, List<Card> chosen) {
    regroup(
        job,
        label,
        chosen,
        entries -> entries.stream().flatMap(entry -> piecesOf(entry).stream()).toList());
  }

  private static List<PackEntry> piecesOf(PackEntry entry) {
    List<PackEntry> pieces = JoinAndSplit.split(entry);
    if (pieces.equals(List.of(entry))) {
      throw new FramewalkException(
              "it is one image, so it cannot be split; open it to make more clips")
          .at(entry.name());
    }
    if (entry.clipFile().isEmpty()) {
      return pieces;
    }
    // The old clip file would claim all the images again, so the first piece takes its place.
    PackEntry first = pieces.get(0);
    Document kept =
        PathEdits.rebased(first.document(), first.base(), entry.base())
            .withExports(entry.document().exports());
    return Stream.concat(
            Stream.of(
                PackEntry.edited(
                    entry.name(),
                    entry.folder(),
                    first.files(),
                    ExportEdits.followingClips(kept, Map.of()),
                    entry.base(),
                    entry.trackedFile().orElseThrow())),
            pieces.stream().skip(1))
        .toList();
  }

  private void regroup(
      String job, String label, List<Card> chosen, UnaryOperator<List<PackEntry>> change) {
    chosen.stream()
        .filter(card -> cards.editorOf(card).isPresent())
        .forEach(
            card -> {
              throw new FramewalkException("it is open in a tab; close that first").at(card.name());
            });
    List<PackEntry> entries = Card.entriesOf(chosen);
    List<PackEntry> asked = cards.unsaved();
    wall.jobs()
        .start(
            job,
            progress -> change.apply(entries),
            made -> {
              if (!cards.unsaved().equals(asked)) {
                throw new FramewalkException("The cards were edited meanwhile; try it again");
              }
              replace(label, entries, made);
              wall.selection()
                  .set(wall.shown().stream().filter(card -> made.contains(card.entry())).toList());
            });
  }

  /** The card as a tab starts with it, with its unsaved edits. Slow. */
  public static EditorState stateOf(Card card) {
    EditorState state = EditorState.of(card.entry().load().withSources());
    return card.unsaved()
        ? state.with(new OnDisk(state.disk().file(), OnDisk.NOTHING, null))
        : state;
  }

  /** From now on the card's unsaved edits are its tab's. */
  public void handOver(Card card) {
    // An undo here would bring back a second version of it.
    if (inHistory.contains(card.id())) {
      forgetHistory();
    }
    cards.lend(card);
    wall.refresh();
  }

  private void forgetHistory() {
    history = new History<>();
    inHistory.clear();
  }

  /** Writes a clip file for each unsaved card. {@code whenSaved} runs only if all were written. */
  public void save(Runnable whenSaved) {
    if (saving) {
      wall.jobs().write(() -> {}, () -> save(whenSaved));
      return;
    }
    saving = true;
    Set<PackEntry> unsaved = Set.copyOf(cards.unsaved());
    List<Card> chosen =
        cards.inOrder().stream().filter(card -> unsaved.contains(card.entry())).toList();
    wall.jobs()
        .inTurn(
            () -> CardJobs.each(chosen, fraction -> {}, card -> saved(card.entry())),
            written -> {
              saving = false;
              Map<PackEntry, PackEntry> saved = new HashMap<>();
              written.results().forEach((card, entry) -> saved.put(card.entry(), entry));
              cards.saved(saved);
              forgetHistory();
              wall.refresh();
              reportFailures(WallReport.Job.SAVE, written);
              if (written.failures().isEmpty()) {
                whenSaved.run();
              }
            },
            () -> saving = false);
  }

  private static PackEntry saved(PackEntry entry) {
    TrackedFile file = entry.trackedFile().orElse(null);
    if (file == null) {
      file = TrackedFile.create(entry.savePath(), entry.document(), entry.base());
    } else if (file.save(entry.document(), entry.base()).isPresent()) {
      throw new FramewalkException(
              "it was changed by another program; open the card to choose which version to keep")
          .at(file.path());
    }
    return PackEntry.edited(
        LoadedDocument.nameOf(file.path()),
        entry.folder(),
        entry.files(),
        entry.document(),
        entry.base(),
        file);
  }

  private void reportFailures(WallReport.Job job, CardJobs.Outcome<?> outcome) {
    if (!outcome.failures().isEmpty()) {
      wall.setReport(
          Optional.of(new WallReport(job, outcome.results().size(), outcome.failures())));
    }
  }
}
