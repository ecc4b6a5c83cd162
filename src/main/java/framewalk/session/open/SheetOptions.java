package framewalk.session.open;

import framewalk.slicing.ClipRequest;
import framewalk.slicing.GridRequest;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the files to open. Whatever is left out is detected.
 *
 * @param auto whether to read them as the window does, and not by the rules that scripts rely on
 */
public record SheetOptions(
    GridRequest grid,
    ClipRequest clips,
    @Nullable Integer colorKey,
    @Nullable Double fps,
    List<Path> layers,
    boolean auto) {
  public static final SheetOptions NONE =
      new SheetOptions(GridRequest.NOTHING, ClipRequest.NOTHING, null, null, List.of(), false);
  public static final SheetOptions AUTO =
      new SheetOptions(GridRequest.NOTHING, ClipRequest.NOTHING, null, null, List.of(), true);

  /** Whether anything is said of how to cut the images: anything, that is, but the speed. */
  public boolean cuts() {
    return grid.saysAnything() || clips.saysAnything() || colorKey != null || !layers.isEmpty();
  }
}
