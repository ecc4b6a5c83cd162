package framewalk.ui.shell;

import framewalk.analysis.Faults;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Sheet;
import framewalk.session.assets.SheetImages;
import framewalk.session.editor.EditorState;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the frames that leave their sheet. An edit costs only the clips whose frames it changed.
 */
final class StrayFrames {
  private IdentityHashMap<List<Frame>, Long> counts = new IdentityHashMap<>();
  private List<Sheet> sheets = List.of();
  private @Nullable SheetImages images;

  long countIn(EditorState state) {
    if (!state.images().equals(images) || !state.document().sheets().equals(sheets)) {
      images = state.images();
      sheets = state.document().sheets();
      counts.clear();
    }
    IdentityHashMap<List<Frame>, Long> known = counts;
    counts = new IdentityHashMap<>(known.size());
    long total = 0;
    for (Clip clip : state.document().clips()) {
      Long count = known.get(clip.frames());
      if (count == null) {
        count = Faults.framesOffSheet(clip, state.pictures());
      }
      counts.put(clip.frames(), count);
      total += count;
    }
    return total;
  }
}
