package framewalk.slicing;

import framewalk.analysis.Picture;
import framewalk.model.Clip;
import framewalk.model.Grid;
import framewalk.slicing.grid.GridGuess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts one sheet into clips, doing as it is told and detecting the rest. */
public final class SheetSlicer {
  private final String name;
  private final CutSheet sheet;
  private final Supplier<GridGuess> detect;
  private @Nullable GridGuess guess;
  private List<Clip> clips;

  /** {@code detect} is slow, and is called only if the requests leave the grid open. */
  public SheetSlicer(
      Picture picture,
      String fileName,
      Supplier<GridGuess> detect,
      GridRequest gridRequest,
      ClipRequest request) {
    this.name = ClipNames.fromFile(fileName);
    this.detect = detect;
    Grid grid =
        gridRequest.resolve(
            picture.size(), () -> LayoutGuess.standardGrid(picture).orElseGet(this::detected));
    Layout layout = request.layout();
    if (layout != null && !gridRequest.givesSize()) {
      grid = layout.gridFor(picture.size(), fileName, grid);
      guess = null;
    }
    sheet = CutSheet.of(picture, grid);
    clips = request.spelledOut(sheet, name);
    if (clips.isEmpty() || request.namesLayout()) {
      List<Clip> laidOut =
          LayoutClips.of(
              sheet, request.resolve(() -> LayoutGuess.choiceFor(sheet, fileName)), name);
      clips = Stream.concat(laidOut.stream(), clips.stream()).toList();
    }
  }

  private Grid detected() {
    guess = detect.get();
    return guess.grid();
  }

  /** For one file among several: {@code row_2} becomes {@code Run_row_2}. */
  public SheetSlicer namedForItsFile() {
    clips =
        clips.stream()
            .map(
                clip ->
                    clip.name().equals(name)
                        ? clip
                        : ClipNames.newClip(name + "_" + clip.name(), clip.frames()))
            .toList();
    return this;
  }

  public Grid grid() {
    return sheet.cells().grid();
  }

  /** With their frames on sheet 0, and no hotspot yet. */
  public List<Clip> clips() {
    return clips;
  }

  /** What the detector said, if its word was taken. */
  public Optional<GridGuess> guess() {
    return Optional.ofNullable(guess).filter(found -> found.grid().equals(grid()));
  }

  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    sheet.leftoverArt().ifPresent(warnings::add);
    if (clips.isEmpty()) {
      warnings.add(
          "no cell holds a visible pixel, so there are no clips; check the image and its colour key");
    }
    return warnings;
  }
}
