package framewalk.session.lab;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Sheet;
import framewalk.session.assets.SheetImages;
import framewalk.session.editor.EditorState;
import java.util.List;

/** A clip, or all of a document's, with all else that a measurement of them depends on. */
public record Subject(List<Clip> clips, List<Sheet> sheets, SheetImages images) {
  public static Subject of(EditorState state, List<Clip> clips) {
    return new Subject(clips, state.document().sheets(), state.images());
  }

  public Document document() {
    return Document.of(sheets, clips);
  }

  public Pictures pictures() {
    return images.picturesOf(document());
  }
}
