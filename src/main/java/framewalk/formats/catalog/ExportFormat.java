package framewalk.formats.catalog;

import framewalk.formats.animated.ApngExport;
import framewalk.formats.animated.GifExport;
import framewalk.formats.aseprite.AsepriteExport;
import framewalk.formats.cells.SheetExport;
import framewalk.formats.cells.StripsExport;
import framewalk.formats.css.CssExport;
import framewalk.formats.frames.FramesExport;
import framewalk.formats.framewalk.FramewalkExport;
import framewalk.formats.godot.GodotExport;
import framewalk.formats.hge.HgeExport;
import framewalk.formats.libgdx.LibgdxExport;
import framewalk.formats.sparrow.SparrowExport;
import framewalk.formats.texturepacker.PhaserExport;
import framewalk.formats.texturepacker.PixiExport;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.model.Clip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every format that can be written. */
public enum ExportFormat {
  GIF(Kind.ANIMATED, GifExport::export),
  APNG(Kind.ANIMATED, ApngExport::export),
  FRAMES(Kind.STILLS, FramesExport::export),
  STRIPS(Kind.STILLS, StripsExport::export),
  SHEET(Kind.STILLS, SheetExport::export),
  GODOT(Kind.ATLAS, GodotExport::export),
  PHASER(Kind.ATLAS, PhaserExport::export),
  PIXI(Kind.ATLAS, PixiExport::export),
  LIBGDX(Kind.ATLAS, LibgdxExport::export),
  ASEPRITE(Kind.ATLAS, AsepriteExport::export),
  SPARROW(Kind.ATLAS, SparrowExport::export),
  HGE(Kind.ATLAS, HgeExport::export),
  CSS(Kind.ATLAS, CssExport::export),
  FRAMEWALK(Kind.ATLAS, FramewalkExport::export);

  /** What a format's files are, which decides the options that apply. */
  public enum Kind {
    ANIMATED,
    STILLS,
    ATLAS
  }

  private final Kind kind;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  private final Function<ExportRequest, ExportResult> writer;

  ExportFormat(Kind kind, Function<ExportRequest, ExportResult> writer) {
    this.kind = kind;
    this.writer = writer;
  }

  public static Optional<ExportFormat> named(String word) {
    return Arrays.stream(values()).filter(each -> each.word().equalsIgnoreCase(word)).findFirst();
  }

  public static List<String> words() {
    return Arrays.stream(values()).map(ExportFormat::word).toList();
  }

  /** Its name on the command line and in the clip file. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Kind kind() {
    return kind;
  }

  /**
   * Whether its pages have the same names as other formats', and with equal options the same
   * pixels.
   */
  public boolean sharesPages() {
    return kind == Kind.ATLAS && this != HGE && this != FRAMEWALK;
  }

  /** The files, with one more warning if the clips have what the format cannot carry. */
  public ExportResult export(ExportRequest request) {
    List<Clip> clips = request.clips();
    if (clips.isEmpty()) {
      return ExportResult.of(List.of());
    }
    ExportResult result = writer.apply(request);
    String lost =
        Arrays.stream(Feature.values())
            .filter(feature -> !result.carried().contains(feature))
            .filter(feature -> clips.stream().anyMatch(feature::isUsedBy))
            .map(Feature::words)
            .collect(Collectors.joining(", "))
            .replaceFirst(", ([^,]*)$", " or $1");
    List<String> warnings = new ArrayList<>(result.warnings());
    if (!lost.isEmpty()) {
      warnings.add(
          "the "
              + word()
              + " format cannot carry "
              + lost
              + "; a game can read the clip file for that");
    }
    return result.withWarnings(warnings);
  }
}
