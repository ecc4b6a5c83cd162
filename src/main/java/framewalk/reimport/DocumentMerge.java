package framewalk.reimport;

import static java.util.Objects.requireNonNull;

import framewalk.edit.ExportEdits;
import framewalk.edit.PathEdits;
import framewalk.edit.UniqueNames;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One document brought up to date with one source. */
final class DocumentMerge {
  /** One of our clips from the source. Copies made here share its animation. */
  @SuppressWarnings("ArrayRecordComponent") // Links are never compared.
  private record Link(Clip clip, Source source, String animation, Baseline base, int[] origins) {}

  private final Document ours;
  private final LinkedImport fresh;
  private final SheetMerge sheets;
  private final KnownAnimations known;
  private final Map<String, Link> links = new LinkedHashMap<>();
  private final Map<String, Baseline> now = new LinkedHashMap<>();
  private final Moves moves;
  private final Strays strays = new Strays();
  private final Map<String, ClipMerge> merges = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();

  DocumentMerge(Document ours, LinkedImport fresh) {
    this.ours = ours;
    this.fresh = fresh;
    sheets = new SheetMerge(ours.sheets(), fresh.file());
    moves = new Moves(sheets);
    known = new KnownAnimations(ours, fresh.file());
  }

  Merged run() {
    ours.clips().forEach(this::link);
    for (Clip clip : fresh.document().clips()) {
      now.put(clip.name(), Baseline.in(requireNonNull(clip.source())).orElseThrow());
    }
    Map<String, Clip> theirs = sheets.adopt(fresh.document(), now.values());
    Set<String> knownNames = known.names();
    Map<String, Baseline> before = new LinkedHashMap<>();
    links.values().forEach(link -> before.putIfAbsent(link.animation(), link.base()));
    Map<String, String> renames = Renames.of(before, now, knownNames);

    Map<String, Clip> merged = updatedClips(link -> theirs.get(renames.get(link.animation())));
    Map<String, String> names = namesFor(merged);
    List<Clip> clips = new ArrayList<>();
    merged.forEach((name, clip) -> clips.add(clip.withName(requireNonNull(names.get(name)))));
    UniqueNames unique = new UniqueNames(clips);
    Set<String> claimed = new HashSet<>(renames.values());
    theirs.values().stream()
        .filter(clip -> !claimed.contains(clip.name()))
        .filter(clip -> !knownNames.contains(clip.name()) || before.containsKey(clip.name()))
        .forEach(clip -> clips.add(unique.claim(added(clip))));
    warnOfLostFrames();
    Document document = ExportEdits.followingClips(sheets.finish(ours, clips), names);
    return new Merged(known.with(document, List.copyOf(now.keySet())), warnings);
  }

  /** Our clips that stay, by the names that they had. */
  private Map<String, Clip> updatedClips(Function<Link, @Nullable Clip> animationOf) {
    links.values().forEach(link -> compare(link, animationOf.apply(link)));
    Map<String, Clip> merged = new LinkedHashMap<>();
    for (Clip clip : ours.clips()) {
      Link link = links.get(clip.name());
      Clip their = link == null ? null : animationOf.apply(link);
      Optional<Clip> next =
          link == null
              ? Optional.of(unlinked(clip))
              : their == null ? orphan(link) : Optional.of(updated(link, their));
      next.ifPresent(kept -> merged.put(clip.name(), kept));
    }
    return merged;
  }

  private void compare(Link link, @Nullable Clip their) {
    Clip shown = their == null ? link.clip().withFrames(List.of()) : their;
    Baseline is = their == null ? Baseline.EMPTY : requireNonNull(now.get(their.name()));
    ClipMerge merge = new ClipMerge(link.clip(), link.base(), link.origins(), shown, is);
    moves.addImported(link.base());
    merge.forEachMove(moves::add);
    merge.strays().forEach(strays::add);
    if (their != null) {
      merges.put(link.clip().name(), merge);
    }
  }

  /** One made here from the source's art shows that art still. Another source's follows its own. */
  private Clip unlinked(Clip clip) {
    if (clip.source() != null) {
      return clip;
    }
    if (clip.frames().stream().anyMatch(moves::isLost)) {
      warn(clip.name(), "uses frames that have left their animation; look it over");
    }
    return clip.withEachFrame(moves::follow);
  }

  private Clip added(Clip their) {
    return strays
        .onto(their, requireNonNull(now.get(their.name())).art())
        .withSource(known.marking(requireNonNull(their.source())));
  }

  private void warnOfLostFrames() {
    merges.forEach(
        (name, merge) -> {
          long lost = merge.strays().stream().filter(strays::isHomeless).count();
          if (lost > 0) {
            warn(
                name,
                "has lost "
                    + lost
                    + " of the frames that had boxes, points, events or hotspots; look it over");
          }
        });
  }

  private Optional<Source> sourceOf(Clip clip) {
    return Optional.ofNullable(clip.source()).filter(source -> source.file().equals(fresh.file()));
  }

  private void link(Clip clip) {
    sourceOf(clip)
        .ifPresent(
            source -> {
              Baseline base =
                  Baseline.in(source)
                      .orElseGet(() -> Baseline.assumed(fresh.file(), clip, ours.sheets()));
              int[] origins = base.originsOf(clip, ours.sheets());
              String animation = Objects.requireNonNullElse(source.name(), clip.name());
              links.put(clip.name(), new Link(clip, source, animation, base, origins));
              sheets.follow(clip, base, origins);
            });
  }

  private Clip updated(Link link, Clip their) {
    Map<String, String> details = new LinkedHashMap<>(link.source().details().json());
    if (requireNonNull(now.get(their.name())).differsFrom(link.base())
        || Baseline.in(link.source()).isEmpty()) {
      details.putAll(requireNonNull(their.source()).details().json());
    }
    return requireNonNull(merges.get(link.clip().name()))
        .merged(moves, strays)
        .withSource(
            known.marking(new Source(fresh.file(), their.name(), new Extras(details, Map.of()))));
  }

  /** One that was never touched goes with its animation. Another waits for it, with its data. */
  private Optional<Clip> orphan(Link link) {
    Clip clip = link.clip();
    Baseline asItIs = Baseline.of(fresh.file(), clip, ours.sheets(), frame -> Art.UNKNOWN);
    Function<Baseline, List<List<String>>> facts =
        base -> base.frames().stream().map(Baseline.Entry::had).toList();
    if (clip.name().equals(link.animation())
        && asItIs.had().equals(link.base().had())
        && facts.apply(asItIs).equals(facts.apply(link.base()))) {
      return Optional.empty();
    }
    warn(
        clip.name(),
        "is no longer there, and is kept with blank frames; restore the animation or delete the clip");
    return Optional.of(clip.withEachFrame(Frames::blanked));
  }

  private void warn(String clip, String problem) {
    warnings.add(PathEdits.fileName(fresh.file()) + ": clip \"" + clip + "\" " + problem);
  }

  /**
   * Each clip's new name, by its old one. It follows its animation's unless it was renamed here.
   */
  private Map<String, String> namesFor(Map<String, Clip> merged) {
    Map<String, Clip> renamed = new LinkedHashMap<>();
    Map<String, String> names = new HashMap<>();
    merged.forEach(
        (name, clip) -> {
          Link link = links.get(name);
          String wanted =
              link != null && link.animation().equals(name)
                  ? requireNonNull(clip.source()).name()
                  : name;
          if (wanted == null || wanted.equals(name)) {
            names.put(name, name);
          } else {
            renamed.put(name, clip.withName(wanted));
          }
        });
    UniqueNames unique = new UniqueNames(names.keySet().stream().map(merged::get).toList());
    renamed.forEach((name, clip) -> names.put(name, unique.claim(clip).name()));
    return names;
  }
}
