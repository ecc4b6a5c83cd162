package framewalk.ui.lab;

import framewalk.analysis.Pictures;
import framewalk.edit.Skins;
import framewalk.model.Clip;
import framewalk.playback.Schedule;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.stream.Stream;

/**
 * One of the things that {@link SideBySide} shows.
 *
 * @param choose what a click on it does
 */
public record Exhibit(
    String name, Schedule schedule, Pictures pictures, boolean current, Runnable choose) {
  /** The selected clips, or all if only one is selected. */
  public static Stream<Exhibit> clipsOf(Editor editor) {
    EditorState state = editor.state();
    String current = state.current().map(Clip::name).orElse("");
    List<Clip> clips =
        state.snapshot().selected().size() > 1
            ? state.snapshot().selectedClips()
            : state.document().clips();
    return clips.stream()
        .map(
            clip ->
                new Exhibit(
                    clip.name(),
                    Schedule.of(clip),
                    state.pictures(),
                    clip.name().equals(current),
                    () -> editor.select(now -> playing(now, clip.name()))));
  }

  /** The current clip in each skin. */
  public static Stream<Exhibit> skinsOf(Editor editor) {
    EditorState state = editor.state();
    String worn = state.skin();
    return state
        .current()
        .map(Schedule::of)
        .map(
            schedule ->
                Skins.choicesIn(state.document()).stream()
                    .map(
                        skin ->
                            new Exhibit(
                                Messages.skin(skin),
                                schedule,
                                state.picturesIn(skin),
                                skin.equals(worn),
                                () -> editor.wear(skin))))
        .orElse(Stream.empty());
  }

  /** Several clips that are selected stay so. */
  private static Snapshot playing(Snapshot now, String name) {
    Stream<String> others =
        now.selected().stream().filter(other -> now.selected().size() > 1 && !other.equals(name));
    return now.selecting(Stream.concat(others, Stream.of(name)).toList());
  }
}
