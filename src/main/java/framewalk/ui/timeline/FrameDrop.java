package framewalk.ui.timeline;

import framewalk.model.Frame;
import java.util.List;
import javafx.scene.input.MouseEvent;

/** Somewhere that cells can be dragged to from the sheet. */
public interface FrameDrop {
  /** Shows where they would land, and returns whether they would. */
  boolean hover(MouseEvent event);

  /** Puts them where the last {@link #hover} showed, if it did. */
  void drop(List<Frame> frames);
}
