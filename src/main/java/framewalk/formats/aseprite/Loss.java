package framewalk.formats.aseprite;

/** What an import cannot keep. In the words, {@code %s} stands for the frames, tags or slices. */
enum Loss {
  UNTAGGED_FRAME("frames in no tag were left out (%s); tag them in Aseprite to keep them"),
  EMPTY_TAG("tags that cover none of the file's frames were left out (%s); export all the frames"),
  SHORTENED_TAG("tags that run past the file's frames were shortened (%s); export all the frames"),
  ORDER(
      "the frames are not listed in the order of their numbers; export again if they play wrongly"),
  PASSES("tags that repeat a set number of times play once here (%s); repeat them in the game"),
  NINE_PATCH("nine-patch centres were not kept (%s); set them in the engine"),
  HOTSPOT_BOUNDS(
      "slice %s gave the hotspot and no box; to keep both, add a slice named \"pivot\" with a pivot"),
  EXTERNAL_TILESET(
      "layers whose tileset is in another file were left out; convert them to ordinary layers"),
  UNKNOWN_CONTENT(
      "layers, cels or blend modes of an unknown kind were passed over; flatten them in Aseprite"),
  PIXEL_RATIO("its pixels are not square, but are shown so here; stretch the sprite in the game"),
  USER_DATA("user data was not kept; only a cel's text such as \"event:footstep\" is, as an event");

  private final String words;

  Loss(String words) {
    this.words = words;
  }

  String warning(String subjects) {
    return words.replace("%s", subjects);
  }
}
