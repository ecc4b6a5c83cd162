package framewalk.image.ase;

/** What a file can hold that neither its pages nor its tags and slices show. */
public enum Omission {
  /** A shown tilemap layer whose tiles are in another file. */
  EXTERNAL_TILESET,
  /** A kind of layer, cel or blend mode that the specification does not have. */
  UNKNOWN_CONTENT,
  /** Pixels that are meant to be shown wider than tall, or taller than wide. */
  PIXEL_RATIO,
  /** Properties, or text on anything but a cel. */
  USER_DATA
}
