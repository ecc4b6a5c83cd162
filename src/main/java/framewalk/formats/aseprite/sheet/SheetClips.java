package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.AsepriteLosses;
import framewalk.formats.aseprite.EventLayers;
import framewalk.formats.aseprite.Loss;
import framewalk.formats.aseprite.TagPlayback;
import framewalk.formats.aseprite.Timeline;
import framewalk.formats.read.SourceFile;
import framewalk.image.ase.AseSlice;
import framewalk.model.Clip;
import framewalk.model.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Makes the clips of a sheet, giving each of its sprites its own layers, events and slices. */
final class SheetClips {
  private final SourceFile file;
  private final LayerStacks stacks;
  private final AsepriteLosses losses;
  private long frameCount;

  SheetClips(SourceFile file, LayerStacks stacks, AsepriteLosses losses) {
    this.file = file;
    this.stacks = stacks;
    this.losses = losses;
  }

  List<Clip> of(List<SheetCel> cels, SheetMeta meta) {
    List<List<SheetCel>> cells = GridCells.of(cels);
    if (cells.size() == 1) {
      return ofWholeFrames(cels, meta);
    }
    losses.add(Loss.SPLIT_GRID);
    if (cells.size() == cels.size()) {
      List<SheetCel> inTurn =
          cells.stream()
              .flatMap(List::stream)
              .map(cel -> new SheetCel("", cel.frame(), cel.milliseconds(), "", 0))
              .toList();
      return ofWholeFrames(inTurn, new SheetMeta(false, "", "", List.of(), List.of(), List.of()));
    }
    SheetMeta noSlices =
        new SheetMeta(
            meta.byAseprite(), meta.version(), meta.image(), meta.tags(), meta.layers(), List.of());
    List<Clip> clips = new ArrayList<>();
    for (int cell = 0; cell < cells.size(); cell++) {
      for (Clip clip : ofWholeFrames(cells.get(cell), noSlices)) {
        clips.add(clip.withName(clip.name() + "_cell" + (cell + 1)));
      }
    }
    return clips;
  }

  private List<Clip> ofWholeFrames(List<SheetCel> cels, SheetMeta meta) {
    List<ExportedSprite> sprites = new SpriteFinder(cels, meta, losses).sprites();
    Optional<List<List<AseSlice>>> slices = shared(meta.slices(), AseSlice::name, sprites.size());
    Optional<List<List<SheetMeta.ListedLayer>>> layers =
        shared(meta.layers(), SheetMeta.ListedLayer::name, sprites.size());
    if (slices.isEmpty()
        || (layers.isEmpty()
            && meta.layers().stream().anyMatch(layer -> !layer.texts().isEmpty()))) {
      losses.add(Loss.UNOWNED_MARKS);
    }
    if (layers.isEmpty() && sprites.stream().anyMatch(ExportedSprite::hasSplitLayers)) {
      noteRivalLayers(meta);
    }
    List<Clip> clips = new ArrayList<>();
    for (int i = 0; i < sprites.size(); i++) {
      ExportedSprite sprite = sprites.get(i);
      List<SheetMeta.ListedLayer> own = layers.isPresent() ? layers.get().get(i) : List.of();
      Timeline timeline =
          new Timeline(
              layers.isPresent()
                  ? stacks.framesOf(sprite, own, LayerStacks.Order.AS_LISTED)
                  : stacks.framesOf(sprite, meta.layers(), LayerStacks.Order.AS_EXPORTED),
              sprite.length(),
              eventsOn(own),
              sprite.tags(),
              slices.isPresent() ? slices.get().get(i) : List.of());
      for (Clip clip : timeline.clips(nameOf(sprite), losses)) {
        clips.add(clip);
        if (clip.name().equals(nameOf(sprite))) {
          file.noteGuessedClip(clip.name());
        }
        frameCount += clip.frames().size();
      }
      if (frameCount > Limits.FRAMES) {
        throw TagPlayback.tooManyFrames();
      }
    }
    return clips;
  }

  /** A layer is known only by its name, which a layer of another file may have too. */
  private void noteRivalLayers(SheetMeta meta) {
    Map<String, List<Object>> looks = new HashMap<>();
    for (SheetMeta.ListedLayer layer : meta.layers()) {
      List<Object> look = List.of(layer.blend(), layer.opacity(), layer.zIndexes());
      if (!looks.computeIfAbsent(layer.name(), first -> look).equals(look)) {
        losses.add(Loss.UNOWNED_LAYER, layer.name());
      }
    }
  }

  /** Without the marks that stood around the frame number. */
  private String nameOf(ExportedSprite sprite) {
    String name = sprite.name().replace("()", "").replaceAll("^[-_ ./#]+|[-_ ./#]+$", "");
    return name.isBlank() ? file.stem() : name;
  }

  private Map<Integer, List<String>> eventsOn(List<SheetMeta.ListedLayer> layers) {
    Map<Integer, List<String>> texts = new HashMap<>();
    for (SheetMeta.ListedLayer layer : layers) {
      layer
          .texts()
          .forEach(
              (frame, text) -> texts.computeIfAbsent(frame, first -> new ArrayList<>()).add(text));
    }
    texts.replaceAll((frame, all) -> EventLayers.eventsIn(all, losses));
    return texts;
  }

  /** A list for each sprite. Which has which can only be told if all have the same names. */
  private static <T> Optional<List<List<T>>> shared(
      List<T> items, Function<T, String> name, int sprites) {
    int each = items.size() / sprites;
    List<String> names = items.stream().map(name).toList();
    List<List<T>> lists = new ArrayList<>();
    for (int i = 0; i < sprites; i++) {
      if (!Set.copyOf(names.subList(i * each, (i + 1) * each))
          .equals(Set.copyOf(names.subList(0, each)))) {
        return Optional.empty();
      }
      lists.add(items.subList(i * each, (i + 1) * each));
    }
    return each * sprites == items.size() ? Optional.of(lists) : Optional.empty();
  }
}
