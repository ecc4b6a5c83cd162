package framewalk.session.editor;

import framewalk.edit.LayerEdits;
import framewalk.files.FileStamp;
import framewalk.session.assets.LoadedAssets;
import framewalk.task.Jobs;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for changes in a document's files, at a cost that does not grow with their number: each
 * look takes the sheet that shows, and the next few of the rest.
 */
public final class FilePolling {
  private static final int FILES_A_LOOK = 100;

  private final Editor editor;
  private final Jobs jobs;

  private @Nullable LoadedAssets listed;
  private List<FileStamp> stamps = List.of();
  private int next;
  private boolean allDue;
  private boolean looking;

  public FilePolling(Editor editor, Jobs jobs) {
    this.editor = editor;
    this.jobs = jobs;
  }

  /** Makes the next look take every file, as when the user comes back from another program. */
  public void hasten() {
    allDue = true;
  }

  public void look() {
    if (looking) {
      return;
    }
    List<FileStamp> due = dueIn(editor.state());
    looking = true;
    jobs.quietly(
        () -> due.stream().allMatch(FileStamp::isCurrent),
        current -> {
          looking = false;
          if (!current) {
            editor.reloadAssets();
          }
        },
        () -> looking = false);
  }

  private List<FileStamp> dueIn(EditorState state) {
    if (state.materials() != listed) {
      listed = state.materials();
      stamps = listed.stamps();
    }
    if (allDue || stamps.size() <= FILES_A_LOOK) {
      allDue = false;
      return stamps;
    }
    int from = next < stamps.size() ? next : 0;
    next = Math.min(from + FILES_A_LOOK, stamps.size());
    Stream<FileStamp> shown =
        state.sheet().map(LayerEdits::stackOf).orElse(List.of()).stream()
            .flatMap(layer -> state.images().stamp(layer.image()).stream());
    return Stream.concat(shown, stamps.subList(from, next).stream()).toList();
  }
}
