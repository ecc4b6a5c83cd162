package framewalk.pack;

import java.util.Locale;

/** An artwork whose pixels have been looked at. */
public record SeenArt(Artwork art, Appearance looks) {
  ArtName name() {
    return art.name();
  }

  /** Whether it plays as an animation, where a tile set or a row of icons does not. */
  public boolean moves(ArtName folder) {
    if (art.form() == Artwork.Form.CLIP_FILE) {
      return looks.clipCount() > 0;
    }
    if (!looks.hasSeveralFramesInAClip()) {
      return false;
    }
    if (name().acts()) {
      return true;
    }
    boolean advert = art.isPreview() && (name().subject().isEmpty() || !looks.isTimed());
    if (looks.isTimed() || advert) {
      return !advert && !(name().endsAs(WordKind.SCENERY) && looks.filledShare() > 0.5);
    }
    return isSteady(folder);
  }

  /** Whether the frames that we found in a bare image follow on from each other. */
  private boolean isSteady(ArtName folder) {
    if (isPicture()) {
      return false;
    }
    double colors = looks.colorSteadiness();
    double shape = looks.shapeSteadiness();
    if (folder.endsAs(WordKind.SCENERY) || art.folderName().endsAs(WordKind.SCENERY)) {
      return looks.hasSureGrid()
          && looks.clipCount() == 1
          && looks.frameCount() > 3
          && colors > 0.8
          && shape > 0.7;
    }
    boolean regular = looks.hasOneFrameSize() && looks.frameCount() > 2;
    if (regular && isMeantToChange(folder)) {
      return true;
    }
    return (looks.hasSureGrid() && colors > 0.55)
        || (regular ? colors + shape > 1 : colors > 0.7 && shape > 0.6);
  }

  private boolean isPicture() {
    return name().endsAs(WordKind.SCENERY)
        || name().has(WordKind.PORTRAIT)
        || looks.filledShare() > 0.5;
  }

  /** No frame of an explosion need be like the next, and a trap that is "on" is not a still. */
  private boolean isMeantToChange(ArtName folder) {
    return (looks.hasSureGrid() || looks.clipCount() == 1)
        && (name().namesAnEffect()
            || folder.namesAnEffect()
            || (looks.hasSureGrid() && name().has(WordKind.STATE)));
  }

  boolean isGif() {
    return looks.isTimed() && art.file().toString().toLowerCase(Locale.ROOT).endsWith(".gif");
  }
}
