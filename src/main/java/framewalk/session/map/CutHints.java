package framewalk.session.map;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.session.editor.EditorState;
import framewalk.slicing.clips.LikelyCuts;
import framewalk.task.Jobs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds, in the background, where the clips of a sheet would likely be cut. */
public final class CutHints {
  /** A sheet with more clips than this was not cut by hand. */
  private static final int MOST_CLIPS = 200;

  private final Jobs jobs;
  private final Runnable whenFound;
  private Map<List<Frame>, List<Integer>> found = Map.of();
  private List<Object> asked = List.of();
  private Optional<Picture> picture = Optional.empty();

  public CutHints(Jobs jobs, Runnable whenFound) {
    this.jobs = jobs;
    this.whenFound = whenFound;
  }

  /** Clips that have been saved, or that another tool made, are taken to be as the artist wants. */
  public void follow(EditorState state, ClipRuns runs) {
    List<Clip> clips =
        runs.all().stream()
            .map(ClipRuns.Run::clip)
            .filter(
                clip ->
                    clip.source() == null
                        && (state.file() == null || state.snapshot().isDraft(clip)))
            .limit(MOST_CLIPS)
            .toList();
    Optional<Picture> shown = Optional.of(runs.face().cut().picture());
    List<Object> question = List.of(shown, clips.stream().map(Clip::frames).toList());
    if (question.equals(asked)) {
      return;
    }
    Map<List<Frame>, List<Integer>> known = shown.equals(picture) ? found : Map.of();
    asked = question;
    Pictures pictures = state.pictures();
    jobs.quietly(
        () -> {
          Map<List<Frame>, List<Integer>> cuts = new HashMap<>();
          clips.forEach(
              clip ->
                  cuts.computeIfAbsent(
                      clip.frames(),
                      frames ->
                          known.containsKey(frames)
                              ? known.get(frames)
                              : LikelyCuts.in(clip, pictures)));
          return cuts;
        },
        cuts -> {
          if (question.equals(asked)) {
            found = cuts;
            picture = shown;
            whenFound.run();
          }
        },
        () -> {});
  }

  /** The indexes of the frames before which a cut is likely. */
  public List<Integer> of(Clip clip) {
    return found.isEmpty() ? List.of() : found.getOrDefault(clip.frames(), List.of());
  }
}
