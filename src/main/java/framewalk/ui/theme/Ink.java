package framewalk.ui.theme;

/** The colours that are drawn on canvases. The theme sets each as {@code .ink-NAME}. */
public enum Ink {
  STAGE,
  CHECKER_LIGHT,
  CHECKER_DARK,
  GRID,
  GUIDE,
  ACCENT,
  ON_ACCENT,
  HOTSPOT,
  OUTLINE,
  PICKED,
  WARNING,
  TEXT,
  EVENT,
  BOX,
  POINT,
  BELT,
  HELD,
  BEFORE,
  AFTER
}
