package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.AsepriteLosses;
import framewalk.formats.aseprite.Loss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins the runs that are layers of the same frames. */
final class SplitLayers {
  /** A run's layer, and its label without the layer. */
  private record Part(String layer, String rest) {}

  /** Two tags or two layers may share a name, so a label may come again. */
  private record Occurrence(String label, int index) {}

  private final List<FrameRun> runs;
  private final SheetMeta meta;
  private final Map<String, Long> listed;

  private SplitLayers(List<FrameRun> runs, SheetMeta meta) {
    this.runs = runs;
    this.meta = meta;
    listed =
        meta.layerNames().stream()
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
  }

  /** The same runs if they are not layers. */
  static List<FrameRun> join(
      List<FrameRun> runs, SheetMeta meta, boolean defaultFormat, AsepriteLosses losses) {
    SplitLayers split = new SplitLayers(runs, meta);
    List<Part> parts = split.inBrackets();
    if (parts.isEmpty() && !defaultFormat) {
      parts = split.named();
    }
    if (parts.isEmpty()) {
      parts = split.unnamed();
      if (!parts.isEmpty()) {
        losses.add(Loss.UNNAMED_LAYERS);
      }
    }
    List<FrameRun> joined = parts.isEmpty() ? runs : split.joined(parts);
    if (joined.size() < runs.size() && meta.layers().isEmpty()) {
      losses.add(Loss.UNLISTED_LAYERS);
    }
    return joined;
  }

  /** As in the default format: {@code title (layer) #tag}. */
  private List<Part> inBrackets() {
    List<Optional<Part>> found = runs.stream().map(run -> inBrackets(run.label())).toList();
    long layers = found.stream().flatMap(Optional::stream).map(Part::layer).distinct().count();
    if (layers < (listed.isEmpty() ? 2 : 1)) {
      return List.of();
    }
    return IntStream.range(0, runs.size())
        .mapToObj(i -> found.get(i).orElse(new Part("", runs.get(i).label())))
        .toList();
  }

  /** The brackets at the end or before the tag. If layers are listed, they must hold one. */
  private Optional<Part> inBrackets(String label) {
    for (int open = label.indexOf(" ("); open >= 0; open = label.indexOf(" (", open + 1)) {
      int close = closingBracket(label, open + 1);
      if (close < 0) {
        break;
      }
      String layer = label.substring(open + 2, close);
      String after = label.substring(close + 1);
      if ((after.isBlank() || after.startsWith(" #"))
          && (listed.isEmpty() ? mayBeLayer(label, open, close) : listed.containsKey(layer))) {
        return Optional.of(new Part(layer, label.substring(0, open) + after));
      }
    }
    return Optional.empty();
  }

  /** A tag's name may end in brackets too. */
  private boolean mayBeLayer(String label, int open, int close) {
    boolean afterTag = close == label.length() - 1 && label.lastIndexOf(" #", open) >= 0;
    String ending = label.substring(open);
    return meta.byAseprite()
        && !(afterTag
            && (meta.tags().isEmpty()
                || meta.tags().stream().anyMatch(tag -> tag.name().endsWith(ending))));
  }

  private static int closingBracket(String text, int open) {
    int depth = 0;
    for (int i = open; i < text.length(); i++) {
      depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** A listed layer's name, anywhere in every label. */
  private List<Part> named() {
    List<String> labels = runs.stream().map(FrameRun::label).toList();
    NameSearch layers = new NameSearch(listed.keySet(), labels);
    List<NameSearch.Match> found =
        labels.stream().map(layers::in).flatMap(Optional::stream).toList();
    Set<String> keys = found.stream().map(NameSearch.Match::key).collect(Collectors.toSet());
    Set<String> tags = meta.tagNames().stream().map(NameSearch::keyOf).collect(Collectors.toSet());
    // Some artists draw each tag on a layer of the same name.
    boolean mayBeTags =
        tags.containsAll(keys)
            && found.stream().map(match -> NameSearch.keyOf(match.rest())).distinct().count() == 1;
    if (found.size() < runs.size() || keys.size() < 2 || mayBeTags) {
      return List.of();
    }
    Map<String, String> names = new HashMap<>();
    meta.layerNames().forEach(name -> names.putIfAbsent(NameSearch.keyOf(name), name));
    return found.stream()
        .map(match -> new Part(Objects.requireNonNull(names.get(match.key())), match.rest()))
        .toList();
  }

  /** With no layer in the format, the same names come once for each layer. */
  private List<Part> unnamed() {
    List<String> layers = meta.layerNames();
    int count = layers.size();
    if (count < 2
        || listed.size() < count
        || runs.size() % count != 0
        || TagRuns.fitInOrder(runs, meta.tags())) {
      return List.of();
    }
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < runs.size(); i++) {
      FrameRun bottom = runs.get(i - i % count);
      FrameRun run = runs.get(i);
      if (!run.label().equals(bottom.label())
          || !run.frames().keySet().equals(bottom.frames().keySet())) {
        return List.of();
      }
      parts.add(new Part(layers.get(i % count), run.label()));
    }
    return parts;
  }

  private List<FrameRun> joined(List<Part> parts) {
    Map<Part, Integer> seen = new HashMap<>();
    Map<Occurrence, FrameRun> joined = new LinkedHashMap<>();
    for (int i = 0; i < runs.size(); i++) {
      Part part = parts.get(i);
      FrameRun run = runs.get(i);
      int repeat = seen.merge(part, 1, Integer::sum) - 1;
      int namesakes = listed.getOrDefault(part.layer(), 1L).intValue();
      joined
          .computeIfAbsent(
              new Occurrence(NameSearch.keyOf(part.rest()), repeat / namesakes),
              first -> new FrameRun(part.rest(), new TreeMap<>(), run.numbered()))
          .addLayer(run, cel -> cel.onLayer(part.layer(), repeat % namesakes));
    }
    return List.copyOf(joined.values());
  }
}
