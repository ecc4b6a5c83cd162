package framewalk.ui.lab;

import framewalk.ui.canvas.PixelView;
import framewalk.ui.canvas.Viewport;
import javafx.scene.Node;

/** A view that can take the preview's place, with a line of text over it. */
public interface LabStage extends PixelView.Painter {
  Viewport viewport();

  /** What lies over the view's top left corner. */
  Node caption();
}
