package framewalk.session;

import framewalk.analysis.Pictures;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.slicing.Regrouping;
import framewalk.slicing.grid.GridGuess;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A document fresh from the disk.
 *
 * @param source the first of the files that it was opened from
 * @param guess what was detected, if it was made from bare images; null for a clip file
 */
public record Opened(Document document, SheetImages images, Path source, @Nullable Guess guess) {
  /**
   * How bare images were understood.
   *
   * @param name what to call the document
   * @param grids what the detector said of each sheet, by the sheet's index
   * @param warnings each starts with the file that it is about
   * @param sample whether it is the sample, whose clips were made with care and are no drafts
   */
  public record Guess(
      String name, Map<Integer, GridGuess> grids, List<String> warnings, boolean sample) {}

  /** With a lone sheet's rows regrouped, if the art leaves no doubt. Commands keep a clip a row. */
  public Opened regrouped() {
    EditorState state = EditorState.of(this);
    return SheetCommands.regroupingOf(state)
        .filter(Regrouping::sure)
        .map(found -> new Opened(document.withClips(found.clips()), images, source, guess))
        .orElse(this);
  }

  public Pictures pictures() {
    return images.picturesOf(document);
  }

  public List<String> warnings() {
    return guess == null ? List.of() : guess.warnings();
  }

  /** Refuses a document with an image that could not be read. */
  public void requireImages() {
    if (!images.problems().isEmpty()) {
      throw new FramewalkException(images.problems().get(0).message());
    }
  }
}
