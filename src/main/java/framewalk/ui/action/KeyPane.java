package framewalk.ui.action;

/**
 * The panes that share keys, such as Delete and Ctrl+A. The one last used has them. A key that it
 * cannot use goes to the first of these that can.
 */
public enum KeyPane {
  PREVIEW,
  TIMELINE,
  SHEET,
  CLIPS,
  NONE
}
