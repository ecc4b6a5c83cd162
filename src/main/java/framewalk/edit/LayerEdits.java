package framewalk.edit;

import framewalk.model.Layer;
import framewalk.model.Sheet;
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
}
