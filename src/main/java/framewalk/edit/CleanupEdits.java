package framewalk.edit;

import framewalk.clipfile.Cleanup;
import framewalk.model.Sheet;
import framewalk.model.SheetBackground;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Edits to how a sheet's background is removed. It has a colour key or a background, not both. */
public final class CleanupEdits {
  private CleanupEdits() {}

  /** For an image that was found to have this key and to need this cleanup. */
  public static Sheet asFound(Sheet sheet, @Nullable Integer colorKey, Cleanup cleanup) {
    return cleanup.putOn(sheet).withColorKey(cleanup.background() == null ? colorKey : null);
  }

  /** The colour that is removed, in either way. */
  public static Optional<Integer> colorOf(Sheet sheet) {
    return backgroundOf(sheet)
        .map(SheetBackground::color)
        .or(() -> Optional.ofNullable(sheet.colorKey()));
  }

  public static Optional<SheetBackground> backgroundOf(Sheet sheet) {
    return Optional.ofNullable(Cleanup.of(sheet).background());
  }

  /** Removes another colour in the same way as before; null removes none. */
  public static Sheet withColor(Sheet sheet, @Nullable Integer color) {
    SheetBackground old = Cleanup.of(sheet).background();
    return asFound(
        sheet,
        color,
        Cleanup.of(sheet)
            .withBackground(
                color == null || old == null
                    ? null
                    : new SheetBackground(color, old.tolerance(), old.enclosed(), null)));
  }

  /** Changes the background, which is made from the colour key if the sheet has that instead. */
  public static Sheet withBackground(Sheet sheet, UnaryOperator<SheetBackground> change) {
    return backgroundOf(sheet)
        .or(() -> colorOf(sheet).map(SheetBackground::of))
        .map(
            background ->
                asFound(sheet, null, Cleanup.of(sheet).withBackground(change.apply(background))))
        .orElse(sheet);
  }

  /** Goes back to a colour key. */
  public static Sheet exact(Sheet sheet) {
    return asFound(sheet, colorOf(sheet).orElse(null), Cleanup.of(sheet).withBackground(null));
  }

  public static Sheet withNothingErased(Sheet sheet) {
    return Cleanup.of(sheet).withErased(List.of()).putOn(sheet);
  }
}
