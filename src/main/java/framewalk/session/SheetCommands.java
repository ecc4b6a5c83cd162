package framewalk.session;

import framewalk.analysis.Feet;
import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.edit.GridEdits;
import framewalk.edit.PathEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Sheet;
import framewalk.slicing.CutSheet;
import framewalk.slicing.SheetSlicer;
import framewalk.slicing.Standing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Edits to the sheet being worked on, with what follows from them for its clips. */
public final class SheetCommands {
  private SheetCommands() {}

  /**
   * Changes the grid. Frames keep their column and row, and a hotspot at the feet stays there. But
   * while the sheet's clips are all drafts, a grid with other cells is the user correcting our
   * guess, and the clips are guessed again.
   */
  public static Snapshot withGrid(EditorState state, Grid grid) {
    Snapshot now = state.snapshot();
    CutSheet before = state.cutSheet().orElseThrow();
    CutSheet after = CutSheet.of(before.picture(), grid);
    Document moved =
        followFeet(
            now.document(),
            GridEdits.withGrid(now.document(), now.sheet(), grid),
            state.pictures());
    Snapshot next = now.withDocument(moved).withDrafts(now.drafts());
    boolean sameCells = before.columns() == after.columns() && before.rows() == after.rows();
    if ((sameCells && state.sheet().orElseThrow().grid() != null) || !isAllGuessed(state)) {
      return next;
    }
    return redraft(state.with(next), slicer(state).clipsFor(grid));
  }

  /** Whether the sheet has only clips that Framewalk guessed, and that use no other sheet. */
  public static boolean isAllGuessed(EditorState state) {
    Snapshot now = state.snapshot();
    return state.guess().isPresent()
        && clipsOnSheet(now).stream()
            .allMatch(
                clip ->
                    now.isDraft(clip)
                        && clip.frames().stream().allMatch(frame -> frame.sheet() == now.sheet()));
  }

  /** Gives the sheet a grid, and these clips in place of its drafts. The user's own clips stay. */
  public static Snapshot withLayout(EditorState state, @Nullable Grid grid, List<Clip> clips) {
    Snapshot now = state.snapshot();
    Snapshot gridded =
        grid == null
            ? withSheet(now, sheet -> sheet.withGrid(null))
            : now.withDocument(GridEdits.withGrid(now.document(), now.sheet(), grid))
                .withDrafts(now.drafts());
    return replaceDrafts(gridded, clips);
  }

  public static Snapshot withSheet(Snapshot now, UnaryOperator<Sheet> change) {
    return now.withDocument(now.document().withSheet(now.sheet(), change));
  }

  static SheetSlicer slicer(EditorState state) {
    return new SheetSlicer(
        state.cutSheet().orElseThrow().picture(),
        PathEdits.fileName(state.sheet().orElseThrow().image()));
  }

  /**
   * Replaces the sheet's drafts with a new guess. A clip that keeps its name keeps how it plays.
   */
  static Snapshot redraft(EditorState state, List<Clip> clips) {
    Snapshot now = state.snapshot();
    Picture picture = state.cutSheet().orElseThrow().picture();
    List<Clip> named =
        now.document().sheets().size() > 1 ? slicer(state).namedForTheFile(clips) : clips;
    return replaceDrafts(
        now,
        Standing.onFeet(named, frame -> Optional.of(picture)).stream()
            .map(
                clip ->
                    now.document()
                        .clip(clip.name())
                        .filter(now::isDraft)
                        .orElse(clip)
                        .withFrames(clip.frames())
                        .withHotspot(clip.hotspot()))
            .toList());
  }

  /** {@code clips} have their frames on sheet 0, and are drafts in their turn. */
  static Snapshot replaceDrafts(Snapshot now, List<Clip> clips) {
    Set<String> old =
        clipsOnSheet(now).stream().filter(now::isDraft).map(Clip::name).collect(Collectors.toSet());
    Snapshot added =
        ClipCommands.add(
            now,
            clips.stream()
                .map(clip -> clip.withEachFrame(frame -> frame.withSheet(now.sheet())))
                .toList(),
            old);
    List<Clip> all = added.document().clips();
    Set<String> drafts = new HashSet<>(added.drafts());
    all.subList(all.size() - clips.size(), all.size()).forEach(clip -> drafts.add(clip.name()));
    Snapshot reselected = added.selecting(now.selected().stream().filter(old::contains).toList());
    return (reselected.current().isPresent() ? reselected : added)
        .withDrafts(drafts)
        .onSheet(now.sheet());
  }

  /** The clips with a frame on the sheet being worked on. */
  public static List<Clip> clipsOnSheet(Snapshot now) {
    return now.document().clips().stream()
        .filter(clip -> clip.frames().stream().anyMatch(frame -> frame.sheet() == now.sheet()))
        .toList();
  }

  /** Clips that share a hotspot are judged together, as they were when they got it. */
  static Document followFeet(Document before, Document after, Pictures pictures) {
    List<Clip> clips = new ArrayList<>(after.clips());
    Map<Point, List<Integer>> sharing =
        IntStream.range(0, clips.size())
            .boxed()
            .collect(Collectors.groupingBy(i -> before.clips().get(i).hotspot()));
    sharing.forEach(
        (hotspot, indexes) -> {
          List<Frame> was = framesOf(before.clips(), indexes);
          List<Frame> is = framesOf(after.clips(), indexes);
          if (!was.equals(is) && Feet.of(was, pictures).equals(Optional.of(hotspot))) {
            Feet.of(is, pictures)
                .ifPresent(
                    feet ->
                        indexes.stream()
                            .filter(i -> clips.get(i).hotspot().equals(hotspot))
                            .forEach(i -> clips.set(i, clips.get(i).withHotspot(feet))));
          }
        });
    return after.withClips(clips);
  }

  private static List<Frame> framesOf(List<Clip> clips, List<Integer> indexes) {
    return indexes.stream().flatMap(i -> clips.get(i).frames().stream()).toList();
  }

  /** Points every use of an image at another file. */
  public static Document replaceImage(Document document, String from, String to) {
    UnaryOperator<String> replaced = image -> image.equals(from) ? to : image;
    return document.withSheets(
        document.sheets().stream().map(sheet -> PathEdits.withImages(sheet, replaced)).toList());
  }
}
