package framewalk.json;

import framewalk.model.Grid;

/** A grid as the clip file and the command line both write it. */
public final class GridJson {
  private GridJson() {}

  public static JsonText.Members of(Grid grid) {
    return JsonText.object()
        .put("width", grid.width())
        .put("height", grid.height())
        .put("marginX", grid.marginX())
        .put("marginY", grid.marginY())
        .put("spacingX", grid.spacingX())
        .put("spacingY", grid.spacingY());
  }
}
