package framewalk.session.growth;

import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Notices new art for the open character: images in its folders, and frames at the ends of its
 * strips. Each is offered until it is taken or declined, and then never again.
 */
public final class GrowthWatch {
  /** What one look found in one state, after so many answers. */
  private record Findings(
      EditorState state, int answers, NewCells.Found cells, NewFiles.Found files) {
    Grown withFrames() {
      return Grown.to(files.document());
    }
  }

  private final Editor editor;
  private final Jobs jobs;
  private final List<Runnable> listeners = new ArrayList<>();

  // These three are used only in turn with the writes, and so by one thread.
  private final KnownArt seen;
  private final NewCells cells;
  private final NewFiles files;

  private @Nullable Findings findings;
  private List<Path> newImages = List.of();
  private Map<String, Integer> moreFrames = Map.of();
  private boolean looking;

  /** Counts the answers, so that a look from before one is dropped. */
  private int answers;

  public GrowthWatch(Editor editor, Jobs jobs, UserFolder home) {
    this.editor = editor;
    this.jobs = jobs;
    seen = new KnownArt(home);
    cells = new NewCells(seen);
    files = new NewFiles(seen);
  }

  /** Told when what is offered changes. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** Images, and folders of frames. */
  public List<Path> newImages() {
    return newImages;
  }

  /** How many frames each clip could gain, by its name. */
  public Map<String, Integer> moreFrames() {
    return moreFrames;
  }

  /** To be called often. While nothing changes, it costs one look at each folder's time. */
  @SuppressWarnings("ReferenceEquality") // The same one comes back if nothing has changed.
  public void look() {
    EditorState state = editor.state();
    Findings last = findings;
    boolean known = last != null && isAbout(last, state);
    if (looking || (!known && !state.materials().covers(state.document()))) {
      return;
    }
    looking = true;
    int asked = answers;
    jobs.inTurn(
        () ->
            last != null && last.answers() == asked && known && files.isCurrent()
                ? last
                : find(state, asked),
        found -> {
          looking = false;
          if (asked == answers && found != last) {
            findings = found;
            offer(found.files().images(), found.withFrames().gainsOver(found.state().document()));
          }
        },
        () -> looking = false);
  }

  @SuppressWarnings("ReferenceEquality") // To compare them whole would be most of the work.
  private static boolean isAbout(Findings found, EditorState state) {
    EditorState then = found.state();
    return then.document() == state.document()
        && then.materials() == state.materials()
        && Objects.equals(then.file(), state.file());
  }

  private Findings find(EditorState state, int answered) {
    Predicate<Path> isRecent = seen.belongTo(state.file());
    NewCells.Found onSheets = cells.find(state.inOriginal(), isRecent);
    NewFiles.Found inFolders = files.find(state.inOriginal(), onSheets.document(), isRecent);
    seen.save();
    return new Findings(state, answered, onSheets, inFolders);
  }

  private void offer(List<Path> images, Map<String, Integer> frames) {
    if (!images.equals(newImages) || !frames.equals(moreFrames)) {
      newImages = images;
      moreFrames = frames;
      listeners.forEach(Runnable::run);
    }
  }

  /** Gives the clips their new frames, as one step to undo. */
  public void useFrames(String label) {
    EditorState state = editor.state();
    int asked = answers;
    jobs.inTurn(
        () -> find(state, asked),
        found -> {
          if (!editor.state().document().equals(state.document())) {
            useFrames(label);
            return;
          }
          findings = found;
          settleFrames();
          editor.apply(label, now -> found.withFrames().after(now.snapshot()));
        },
        () -> {});
  }

  /** Stops offering the frames that are offered now. */
  public void settleFrames() {
    Findings found = findings;
    if (found != null) {
      settle(
          () -> {
            cells.settle(found.cells().sheets());
            files.settle(found.files().framed());
          });
      offer(newImages, Map.of());
    }
  }

  /** Stops offering those of these that are offered now. */
  public void settleImages(List<Path> answered) {
    List<Path> images = newImages.stream().filter(Set.copyOf(answered)::contains).toList();
    settle(() -> files.settle(images));
    offer(
        newImages.stream().filter(Predicate.not(Set.copyOf(images)::contains)).toList(),
        moreFrames);
  }

  private void settle(Runnable remembering) {
    answers++;
    jobs.write(
        () -> {
          remembering.run();
          seen.save();
        },
        () -> {});
  }
}
