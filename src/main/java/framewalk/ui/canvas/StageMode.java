package framewalk.ui.canvas;

import java.util.Locale;

/** What the preview shows. */
public enum StageMode {
  CLIP,
  TREADMILL,
  TEST_DRIVE,
  SIDE_BY_SIDE,
  SKINS;

  public String id() {
    return "stage-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
