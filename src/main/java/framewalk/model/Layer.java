package framewalk.model;

/** An image of the same layout as its sheet, drawn over it: hair, armour, a hat. */
public record Layer(String image, boolean visible, Extras extras) {
  public Layer {
    Check.notBlank("a layer's image", image);
  }

  public static Layer of(String image) {
    return new Layer(image, true, Extras.NONE);
  }

  public Layer withImage(String image) {
    return new Layer(image, visible, extras);
  }

  public Layer withVisible(boolean visible) {
    return new Layer(image, visible, extras);
  }
}
