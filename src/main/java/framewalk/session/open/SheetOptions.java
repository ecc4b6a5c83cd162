package framewalk.session.open;

import framewalk.slicing.ClipRequest;
import framewalk.slicing.GridRequest;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the user has said about bare images. Whatever is left out is detected. */
public record SheetOptions(
    GridRequest grid,
    ClipRequest clips,
    @Nullable Integer colorKey,
    @Nullable Double fps,
    List<Path> layers) {
  public static final SheetOptions NONE =
      new SheetOptions(GridRequest.NOTHING, ClipRequest.NOTHING, null, null, List.of());

  /** Whether anything is said of how to cut the images: anything, that is, but the speed. */
  boolean cuts() {
    return grid.saysAnything() || clips.saysAnything() || colorKey != null || !layers.isEmpty();
  }
}
