package framewalk.image.ase;

import java.util.List;

/**
 * A layer or a group.
 *
 * @param place where it is drawn among the layers that it is flattened with, from the back
 * @param groups those round it that are flattened on their own, outermost first
 * @param shown false if it or a group round it is hidden, or if it is only for reference
 * @param tileset the id of a tilemap layer's tiles
 */
record AseLayer(
    int place,
    List<AseLayer> groups,
    boolean shown,
    boolean background,
    BlendMode blend,
    int opacity,
    int tileset) {}
