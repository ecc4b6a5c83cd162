package framewalk.session.export;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PictureOptions;
import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.packing.PackingOptions;
import framewalk.session.editor.EditorState;

/**
 * One export, as the dialog, the command line or the document gives it.
 *
 * @param output the folder to write into, as a document names paths
 */
public record ExportPlan(ExportFormat format, String output, ExportOptions options) {
  private static final int POSTED_HEIGHT = 256;
  private static final int POSTED_WIDTH = 1024;

  /** The settings that a format starts with in the dialog: for a GIF, one that is worth posting. */
  public static ExportPlan suggested(ExportFormat format, String output, EditorState state) {
    Clip clip = state.current().orElse(null);
    if (format.kind() != ExportFormat.Kind.ANIMATED || clip == null) {
      PackingOptions packing =
          PackingOptions.DEFAULT.withTrim(format.kind() == ExportFormat.Kind.ATLAS);
      return new ExportPlan(format, output, ExportOptions.DEFAULT.withPacking(packing));
    }
    Rect art = state.pictures().artBounds(clip);
    double scale =
        Math.min(
            (double) POSTED_HEIGHT / Math.max(1, art.height()),
            (double) POSTED_WIDTH / Math.max(1, art.width()));
    return new ExportPlan(
        format,
        output,
        ExportOptions.DEFAULT
            .withClips(state.snapshot().selectedClips().stream().map(Clip::name).toList())
            .withScale(art.isEmpty() ? 1 : (int) Math.max(1, Math.round(scale)))
            .withPicture(PictureOptions.DEFAULT.withCrop(true)));
  }

  public ExportPlan withOutput(String output) {
    return new ExportPlan(format, output, options);
  }

  public ExportPlan withOptions(ExportOptions options) {
    return new ExportPlan(format, output, options);
  }
}
