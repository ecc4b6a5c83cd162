package framewalk.formats.write;

import static java.util.Objects.requireNonNull;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.packing.Atlas;
import framewalk.packing.PackingOptions;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Clips {@linkplain Baking baked} and packed: where every atlas format starts. The document's
 * sheets are the pages. Its clips have no flip, tint or shared boxes; each frame is upright and not
 * empty, has its own whole-pixel hotspot, and has a trim only if that changes something.
 */
public record PackedClips(Document document, List<Pixels> pages) {
  public static final ExportOption<Boolean> TRIM =
      ExportOption.toggle("trim", "Leave out clear borders.");
  public static final ExportOption<Integer> PADDING =
      ExportOption.number("padding", 2, 0, 1024, "Pixels between frames.");
  public static final ExportOption<Integer> EXTRUDE =
      ExportOption.number("extrude", 0, 0, 1024, "Repeat edge pixels N times.");
  public static final ExportOption<Integer> MAX_SIZE =
      ExportOption.number("maxSize", 4096, 1, Integer.MAX_VALUE, "The longest side of a page.");
  public static final ExportOption<Boolean> POWER_OF_TWO =
      ExportOption.toggle("powerOfTwo", "Pages whose sides are powers of two.");
  public static final List<ExportOption<?>> OPTIONS =
      ExportOption.listOf(ExportRequest.OPTIONS, TRIM, PADDING, EXTRUDE, MAX_SIZE, POWER_OF_TWO);

  public static PackingOptions packingOf(ExportOptions options) {
    return new PackingOptions(
        options.get(TRIM),
        options.get(PADDING),
        options.get(EXTRUDE),
        options.get(MAX_SIZE),
        options.get(POWER_OF_TWO));
  }

  public static PackedClips of(ExportRequest request) {
    List<Clip> clips = request.clips();
    Baking baking = new Baking(request);
    List<Baking.Baked> baked = new ArrayList<>();
    clips.forEach(clip -> clip.frames().forEach(frame -> baked.add(baking.bake(clip, frame))));
    Atlas atlas =
        Atlas.pack(
            baked.stream().map(Baking.Baked::picture).toList(), packingOf(request.options()));

    List<Clip> packed = new ArrayList<>();
    int first = 0;
    for (Clip clip : clips) {
      List<Frame> frames =
          IntStream.range(first, first + clip.frames().size())
              .mapToObj(i -> placed(baked.get(i).frame(), atlas.spots().get(i)))
              .toList();
      packed.add(baking.holding(clip, frames));
      first += frames.size();
    }
    List<Sheet> sheets =
        IntStream.range(0, atlas.pages().size())
            .mapToObj(page -> Sheet.of(request.pageName(page)))
            .toList();
    return new PackedClips(Document.of(sheets, packed), atlas.pages());
  }

  private static Frame placed(Frame frame, Atlas.Spot spot) {
    Rect trim = requireNonNull(frame.trim()).moved(spot.kept().x(), spot.kept().y());
    return frame
        .withSheet(spot.page())
        .withArea(spot.area())
        .withTrim(trim.equals(Rect.of(spot.area().size())) ? null : trim);
  }

  public List<Clip> clips() {
    return document.clips();
  }

  public String pageName(int page) {
    return document.sheets().get(page).image();
  }

  /** For a format that names one image. */
  public PackedClips onOnePage(String format) {
    if (pages.size() > 1) {
      throw new FramewalkException(
          "the frames need "
              + pages.size()
              + " pages and "
              + format
              + " has one; raise the largest page size, trim, or export fewer clips");
    }
    return this;
  }

  /** The pages, followed by the files that describe them. */
  public ExportResult with(List<ExportResult.Output> data) {
    List<ExportResult.Output> files = new ArrayList<>();
    for (int page = 0; page < pages.size(); page++) {
      Pixels picture = pages.get(page);
      files.add(ExportResult.Output.png(pageName(page), () -> picture));
    }
    files.addAll(data);
    return ExportResult.of(files);
  }
}
