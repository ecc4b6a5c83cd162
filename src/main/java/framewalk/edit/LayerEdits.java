package framewalk.edit;

import framewalk.clipfile.Cleanup;
import framewalk.model.FramewalkException;
import framewalk.model.Layer;
import framewalk.model.Sheet;
import framewalk.model.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A sheet's images as one stack, counted from the bottom, where its own image is number 0. */
public final class LayerEdits {
  private LayerEdits() {}

  public static List<Layer> stackOf(Sheet sheet) {
    return Stream.concat(Stream.of(Layer.of(sheet.image())), sheet.layers().stream()).toList();
  }

  public static Sheet add(Sheet sheet, List<String> images) {
    return edited(sheet, stack -> images.forEach(image -> stack.add(Layer.of(image))));
  }

  public static Sheet remove(Sheet sheet, int index) {
    return edited(sheet, stack -> stack.remove(index));
  }

  /** Swaps a layer with the one above it. */
  public static Sheet raise(Sheet sheet, int index) {
    return edited(sheet, stack -> Collections.swap(stack, index, index + 1));
  }

  public static Sheet toggle(Sheet sheet, int index) {
    return edited(
        sheet,
        stack -> stack.set(index, stack.get(index).withVisible(!stack.get(index).visible())));
  }

  /** Whatever ends up at the bottom becomes the sheet's image, which is always shown. */
  private static Sheet edited(Sheet sheet, Consumer<List<Layer>> change) {
    List<Layer> stack = new ArrayList<>(stackOf(sheet));
    change.accept(stack);
    return sheet.withImage(stack.get(0).image()).withLayers(stack.subList(1, stack.size()));
  }

  /**
   * A layer may be taller or shorter, as parts of LPC characters are, but its columns must match.
   */
  public static void checkLayer(Path file, Size layer, Size sheet) {
    if (layer.width() != sheet.width()) {
      throw new FramewalkException(
              "it is " + layer + " and the sheet is " + sheet + "; a layer needs the same layout")
          .at(file);
    }
  }

  /** A sheet with no key takes a layer's, whose background would otherwise hide all below it. */
  public static Sheet keyed(Sheet sheet, Stream<Integer> layerKeys) {
    return sheet.colorKey() != null || Cleanup.of(sheet).background() != null
        ? sheet
        : sheet.withColorKey(layerKeys.findFirst().orElse(null));
  }
}
