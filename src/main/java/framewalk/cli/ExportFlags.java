package framewalk.cli;

import framewalk.formats.ExportOptions;
import framewalk.formats.PictureOptions;
import framewalk.packing.PackingOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of an export that is given on the command line. */
final class ExportFlags {
  @Option(names = "--clip", paramLabel = "NAME", description = "Only this clip. Repeatable.")
  private List<String> clips = new ArrayList<>();

  @Option(
      names = "--scale",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Enlarge N times.")
  private int scale = 1;

  @Option(names = "--crop", description = "Pictures: cut down to the clip's visible pixels.")
  private boolean crop;

  @Option(
      names = "--background",
      paramLabel = "COLOR",
      converter = Values.Color.class,
      description = "Pictures: the colour behind the art.")
  private int background;

  @Option(
      names = "--matte",
      paramLabel = "COLOR",
      converter = Values.Color.class,
      description = "GIF: the colour to blend soft edges with.")
  private @Nullable Integer matte;

  @Option(
      names = "--combine",
      paramLabel = "HOW",
      converter = Values.Combination.class,
      description = "GIF and APNG: one file, with the clips in a row or a sequence.")
  private PictureOptions.Combine combine = PictureOptions.Combine.NONE;

  @Option(names = "--trim", description = "Atlases: leave out clear borders.")
  private boolean trim;

  @Option(
      names = "--padding",
      paramLabel = "N",
      converter = Values.Border.class,
      description = "Atlases: pixels between frames (${DEFAULT-VALUE}).")
  private int padding = PackingOptions.DEFAULT.padding();

  @Option(
      names = "--extrude",
      paramLabel = "N",
      converter = Values.Border.class,
      description = "Atlases: repeat edge pixels N times.")
  private int extrude;

  @Option(
      names = "--max-size",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Atlases: the longest side of a page (${DEFAULT-VALUE}).")
  private int maxSize = PackingOptions.DEFAULT.maxSize();

  @Option(names = "--power-of-two", description = "Atlases: pages whose sides are powers of two.")
  private boolean powerOfTwo;

  ExportOptions options() {
    return new ExportOptions(
        clips,
        scale,
        new PictureOptions(crop, background, matte, combine),
        new PackingOptions(trim, padding, extrude, maxSize, powerOfTwo));
  }
}
