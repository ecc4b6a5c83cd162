package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.Timeline;
import framewalk.image.ase.BlendMode;
import framewalk.image.ase.StackedCels;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Gives each frame whose layers were exported apart a place of its own, in rows below the sheet.
 */
final class LayerStacks {
  /** What tells which layer is in front. A list that mixes several files' layers does not. */
  enum Order {
    AS_LISTED,
    AS_EXPORTED
  }

  /** A cel, and how it is drawn. */
  private record Layered(Rect area, Rect place, BlendMode blend, int opacity) {}

  /** Where a cel comes from the back: its layer's index plus its z-index. */
  private record Ordered(int rank, int z, Layered cel) {}

  private final List<StackedCels.Placement> placements = new ArrayList<>();
  private final Map<List<Layered>, Rect> areas = new HashMap<>();
  private final int width;
  private int x;
  private int y;
  private int rowHeight;

  LayerStacks(List<SheetCel> cels) {
    width = cels.stream().mapToInt(cel -> cel.frame().area().right()).max().orElse(0);
    y = cels.stream().mapToInt(cel -> cel.frame().area().bottom()).max().orElse(0);
  }

  StackedCels stackedCels() {
    return new StackedCels(List.copyOf(placements));
  }

  NavigableMap<Integer, Timeline.TimedFrame> framesOf(
      ExportedSprite sprite, List<SheetMeta.ListedLayer> layers, Order order) {
    Map<String, List<Integer>> byName =
        IntStream.range(0, layers.size())
            .boxed()
            .collect(Collectors.groupingBy(index -> layers.get(index).name()));
    boolean split = sprite.hasSplitLayers();
    NavigableMap<Integer, Timeline.TimedFrame> frames = new TreeMap<>();
    sprite
        .frames()
        .forEach(
            (number, cels) -> {
              SheetCel first = cels.get(0);
              Frame frame =
                  split
                      ? stacked(
                          backToFront(cels, number, layers, byName, order),
                          first.frame().fullSize())
                      : first.frame();
              frames.put(number, new Timeline.TimedFrame(frame, first.milliseconds()));
            });
    return frames;
  }

  private static List<Layered> backToFront(
      List<SheetCel> cels,
      int frame,
      List<SheetMeta.ListedLayer> layers,
      Map<String, List<Integer>> byName,
      Order order) {
    List<Ordered> ordered = new ArrayList<>();
    for (SheetCel cel : cels) {
      List<Integer> namesakes = byName.getOrDefault(cel.layer(), List.of());
      boolean listed = cel.namesake() < namesakes.size();
      int index = listed ? namesakes.get(cel.namesake()) : ordered.size();
      SheetMeta.ListedLayer layer = listed ? layers.get(index) : SheetMeta.ListedLayer.PLAIN;
      int z = layer.zIndexes().getOrDefault(frame, 0);
      ordered.add(
          new Ordered(
              (order == Order.AS_LISTED ? index : ordered.size()) + z,
              z,
              new Layered(cel.frame().area(), cel.place(), layer.blend(), layer.opacity())));
    }
    return ordered.stream()
        .sorted(Comparator.comparingInt(Ordered::rank).thenComparingInt(Ordered::z))
        .map(Ordered::cel)
        .filter(cel -> !cel.area().isEmpty())
        .toList();
  }

  private Frame stacked(List<Layered> cels, Size full) {
    Rect bounds = cels.stream().map(Layered::place).reduce(Rect.EMPTY, Rect::union);
    Rect area =
        cels.isEmpty() ? Rect.EMPTY : areas.computeIfAbsent(cels, first -> place(cels, bounds));
    return Frame.of(area)
        .withTrim(
            bounds.equals(Rect.of(full)) ? null : Rect.of(full).moved(bounds.x(), bounds.y()));
  }

  private Rect place(List<Layered> cels, Rect bounds) {
    if (x + bounds.width() > width) {
      x = 0;
      y += rowHeight;
      rowHeight = 0;
    }
    Rect area = Rect.of(bounds.size()).moved(x, y);
    for (Layered cel : cels) {
      Rect to =
          Rect.of(cel.area().size())
              .moved(x + cel.place().x() - bounds.x(), y + cel.place().y() - bounds.y());
      placements.add(new StackedCels.Placement(cel.area(), to, cel.blend(), cel.opacity()));
    }
    x += bounds.width();
    rowHeight = Math.max(rowHeight, bounds.height());
    return area;
  }
}
