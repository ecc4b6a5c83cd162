package framewalk.ui.action;

/** The panes that share keys, such as Delete and Ctrl+A. The one last used has them. */
public enum KeyPane {
  CLIPS,
  PREVIEW,
  SHEET,
  TIMELINE
}
