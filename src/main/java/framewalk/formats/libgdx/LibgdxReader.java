package framewalk.formats.libgdx;

import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.RegionList;
import framewalk.formats.read.SheetList;
import framewalk.formats.read.SourceFile;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads libGDX and Spine atlases, in the old syntax and the new. */
public final class LibgdxReader implements FormatReader {
  private static final Pattern TELLING_LINE =
      Pattern.compile(
          "(xy|bounds) *+: *+\\d++ *+, *+\\d[\\d, ]*+|filter *+: *+(Nearest|Linear|MipMap)[\\w, ]*+|format *+: *+RGBA?\\d++");

  /** Each is looked for on the disk, which is slow. */
  private static final int MOST_PAGES = 4096;

  private static final Set<String> KEPT =
      Set.of(
          "xy", "size", "bounds", "orig", "offset", "offsets", "rotate", "index", "origin",
          "micros", "loop");

  @Override
  public boolean recognises(SourceFile file) {
    return !file.startsAsJson()
        && file.head().lines().anyMatch(line -> TELLING_LINE.matcher(line.strip()).matches());
  }

  @Override
  public Imported read(SourceFile file) {
    Reading reading = new Reading(file);
    AtlasSection.forEachIn(file.text(), reading::add);
    return reading.result();
  }

  private static final class Reading {
    private final SourceFile file;
    private final SheetList sheets;
    private final RegionList regions = new RegionList();
    private final Set<String> warnings = new LinkedHashSet<>();
    private @Nullable String unknownKey;
    private @Nullable String pageName;
    private int page = -1;

    Reading(SourceFile file) {
      this.file = file;
      sheets = new SheetList(file);
    }

    void add(AtlasSection section) {
      try {
        if (section.isPage()) {
          startPage(section);
        } else {
          addRegion(section);
        }
      } catch (FramewalkException e) {
        throw e.at("line " + section.line());
      }
    }

    private void startPage(AtlasSection section) {
      pageName = section.name();
      page = -1;
      if (section
          .field("pma")
          .filter(field -> field.value().equalsIgnoreCase("true"))
          .isPresent()) {
        warnings.add(
            "the pages have premultiplied alpha, so soft edges look dark; pack the atlas without it");
      }
    }

    private void addRegion(AtlasSection section) {
      Frame placed = frameOf(section);
      if (pageName == null) {
        throw new FramewalkException("a region comes before any page; put the image's name first");
      }
      if (page < 0) {
        page = sheets.named(file, pageName);
        if (page >= MOST_PAGES) {
          throw new FramewalkException("it is over the limit of 4,096 pages; split it");
        }
      }
      MarkFields.Marks marks = new MarkFields.Marks(placed.withSheet(page));
      Map<String, String> fields = new HashMap<>();
      for (AtlasSection.Field field : section.fields()) {
        if (RegionList.understands(field.key())) {
          fields.put(field.key(), field.value());
        } else if (!KEPT.contains(field.key()) && !marks.take(field)) {
          noteLost(field.key());
        }
      }
      int index = section.numbers("index", 1).map(numbers -> numbers[0]).orElse(-1);
      if (index < 0) {
        regions.add(section.name(), marks.onFrame());
      } else {
        regions.add(section.name(), index, marks.onFrame(), Map.copyOf(fields));
      }
    }

    private void noteLost(String key) {
      if (key.equals("split") || key.equals("pad")) {
        warnings.add("nine-patch splits and pads were left out; keep using this atlas for those");
      } else if (unknownKey == null) {
        unknownKey = key;
        warnings.add(
            "custom fields such as \""
                + key
                + "\" were left out; add them again as boxes, points or events");
      }
    }

    Imported result() {
      List<Clip> clips = regions.clips(file);
      if (clips.isEmpty()) {
        throw new FramewalkException("the atlas has no regions; pack it again");
      }
      return Imported.of(sheets.sheets(), clips, warnings);
    }
  }

  private static Frame frameOf(AtlasSection section) {
    Rect upright =
        rectangle(section, "bounds", "xy", "size")
            .orElseThrow(
                () ->
                    new FramewalkException(
                        "\""
                            + section.name()
                            + "\" has no bounds, or no xy and size; pack the atlas again"));
    int rotation = section.field("rotate").map(LibgdxReader::clockwise).orElse(0);
    Rect area =
        rotation % 180 == 0
            ? upright
            : new Rect(
                upright.x(),
                upright.y(),
                /* width= */ upright.height(),
                /* height= */ upright.width());
    Rect offsets =
        rectangle(section, "offsets", "offset", "orig")
            .filter(full -> !full.isEmpty())
            .orElse(Rect.of(upright.size()));
    // Offsets and origins are measured from the bottom.
    Rect trim =
        Rect.of(offsets.size())
            .moved(offsets.x(), offsets.height() - offsets.y() - upright.height());
    return Frame.of(area)
        .withRotation(rotation)
        .withTrim(trim.equals(Rect.of(upright.size())) ? null : trim)
        .withHotspot(
            section
                .field("origin")
                .flatMap(field -> field.numbers(2))
                .map(at -> new Point(at[0], (double) trim.height() - at[1]))
                .orElse(null));
  }

  /** From the new syntax's one field or the old one's two. */
  private static Optional<Rect> rectangle(
      AtlasSection section, String whole, String corner, String size) {
    int[] at = section.numbers(corner, 2).orElse(new int[2]);
    return section
        .numbers(whole, 4)
        .map(n -> new Rect(n[0], n[1], n[2], n[3]))
        .or(() -> section.numbers(size, 2).map(n -> new Rect(at[0], at[1], n[0], n[1])));
  }

  private static int clockwise(AtlasSection.Field rotate) {
    return switch (rotate.value().toLowerCase(Locale.ROOT)) {
      case "false", "0", "360" -> 0;
      case "true", "90" -> 270;
      case "180" -> 180;
      case "270", "-90" -> 90;
      default -> throw rotate.wrong("true, false, 90, 180 or 270");
    };
  }
}
