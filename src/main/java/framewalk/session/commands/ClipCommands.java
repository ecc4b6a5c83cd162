package framewalk.session.commands;

import framewalk.edit.ClipListEdits;
import framewalk.edit.ExportEdits;
import framewalk.edit.FrameEdits;
import framewalk.edit.Hotspots;
import framewalk.edit.Runs;
import framewalk.formats.read.Milliseconds;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Size;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.slicing.clips.InitialHotspots;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits to the list of clips, each with the selection that the user expects after it. */
public final class ClipCommands {
  private ClipCommands() {}

  /**
   * Adds clips and selects the first.
   *
   * @param replaced the names of the clips that they take the place of
   */
  public static Snapshot add(Snapshot now, List<Clip> clips, Set<String> replaced) {
    Snapshot rest = now.withDocument(ClipListEdits.delete(now.document(), replaced));
    return rest.withDocument(ClipListEdits.add(rest.document(), clips))
        .selectingAt(rest.document().clips().size());
  }

  /** The drafts that show any of these frames, and which new clips of them make pointless. */
  public static List<Clip> draftsShowing(Snapshot now, List<Frame> frames) {
    Set<Frame> wanted = new HashSet<>(frames);
    return now.document().clips().stream()
        .filter(clip -> now.isDraft(clip) && clip.frames().stream().anyMatch(wanted::contains))
        .toList();
  }

  /**
   * Gives new clips the speed and hotspot of a clip with frames of their size, so that a character
   * keeps one hotspot. With no such clip they stand on their feet.
   */
  public static List<Clip> matchingTheRest(EditorState state, List<Clip> clips) {
    List<Clip> standing = InitialHotspots.onFeet(clips, state.pictures());
    Size size = Hotspots.frameSize(clips.get(0));
    return Stream.concat(state.current().stream(), state.document().clips().stream())
        .filter(model -> Hotspots.frameSize(model).equals(size))
        .findFirst()
        .map(
            model ->
                standing.stream()
                    .map(clip -> Hotspots.onArt(clip, model.hotspot()).withFps(model.fps()))
                    .toList())
        .orElse(standing);
  }

  /** Gives each page of an animated file the duration that it has in the clips that show it. */
  public static List<Clip> timedAsElsewhere(Document document, List<Clip> clips) {
    Map<List<Integer>, Double> millis = new HashMap<>();
    Function<Frame, List<Integer>> page = frame -> List.of(frame.sheet(), frame.page());
    document
        .clips()
        .forEach(
            clip ->
                clip.frames()
                    .forEach(
                        frame ->
                            millis.putIfAbsent(
                                page.apply(frame), FrameEdits.millisOf(clip, frame))));
    return clips.stream()
        .map(
            clip ->
                Milliseconds.timed(
                    clip,
                    clip.frames().stream()
                        .map(frame -> millis.getOrDefault(page.apply(frame), 1000 / clip.fps()))
                        .toList()))
        .toList();
  }

  public static Snapshot duplicate(Snapshot now) {
    Document document = ClipListEdits.duplicate(now.document(), now.selectedNames());
    Set<String> old = now.document().clips().stream().map(Clip::name).collect(Collectors.toSet());
    return now.withDocument(document)
        .selecting(
            document.clips().stream().map(Clip::name).filter(name -> !old.contains(name)).toList());
  }

  public static Snapshot delete(Snapshot now) {
    int first =
        now.selectedClips().stream().findFirst().map(now.document().clips()::indexOf).orElse(0);
    Document rest = ClipListEdits.delete(now.document(), now.selectedNames());
    return now.withDocument(ExportEdits.followingClips(rest, Map.of())).selectingAt(first);
  }

  public static Snapshot rename(Snapshot now, String from, String to) {
    return now.withDocument(ClipListEdits.rename(now.document(), from, to))
        .selecting(List.of(to.strip()));
  }

  /** Moves the selected clips to the gap before the clip now at this index. */
  public static Snapshot move(Snapshot now, int gap) {
    return now.withDocument(ClipListEdits.move(now.document(), now.selectedNames(), gap));
  }

  /** Gives the current clip these frames. Holds, events and boxes stay with their index. */
  public static Snapshot useFrames(Snapshot now, List<Frame> frames) {
    Clip clip = now.current().orElseThrow();
    return now.withDocument(ClipListEdits.replace(now.document(), Runs.withPictures(clip, frames)));
  }
}
