package framewalk.formats.sparrow;

import framewalk.formats.FormatReader;
import framewalk.formats.Imported;
import framewalk.formats.RegionList;
import framewalk.formats.SheetList;
import framewalk.formats.SourceFile;
import framewalk.formats.sparrow.XmlElements.Element;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the XML atlases of Sparrow, Starling, Adobe Animate and the packers that follow them. */
public final class SparrowReader implements FormatReader {
  private static final Pattern FINAL_NUMBER =
      Pattern.compile("(?<!\\d)(\\d++)(\\.\\p{Alpha}++)?+$");

  /** Animate puts these right after a symbol's name, which often ends in a number of its own. */
  private static final String ANIMATE_FIRST = "0000";

  @Override
  public boolean recognises(SourceFile file) {
    return file.head().stripLeading().startsWith("<") && file.head().contains("<TextureAtlas");
  }

  @Override
  public Imported read(SourceFile file) {
    Reading reading = new Reading();
    XmlElements.forEachIn(file, reading::add);
    if (reading.regions.isEmpty()) {
      throw new FramewalkException(
          "the atlas has no SubTexture elements; export it in the Sparrow or Starling format");
    }
    SheetList sheets = new SheetList(file);
    sheets.named(file, reading.image);
    return Imported.of(sheets.sheets(), reading.listed().clips(file.stem()), reading.warnings);
  }

  private static final class Reading {
    private final List<SubTexture> regions = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private String image = "";
    private boolean hasRoot;
    private int ownDigits;

    void add(Element element) {
      switch (element.tag()) {
        case "TextureAtlas" -> {
          if (hasRoot) {
            throw new FramewalkException(
                "there is a second TextureAtlas; put each in a file of its own");
          }
          hasRoot = true;
          image = element.text("imagePath").strip();
          ownDigits = element.whole(SparrowExport.DIGITS);
        }
        case "SubTexture" -> {
          RegionList.checkCount(regions.size() + 1);
          regions.add(new SubTexture(element));
          if (element.isTrue("flipX") || element.isTrue("flipY")) {
            warnings.add(
                "flipX and flipY of single regions were left out; flip their clips instead");
          }
        }
        default -> {
          if (!regions.isEmpty()) {
            regions.get(regions.size() - 1).addMark(element);
          }
        }
      }
    }

    RegionList listed() {
      Set<String> names = regions.stream().map(SubTexture::name).collect(Collectors.toSet());
      // Animate writes a pivot on a clip's first frame only.
      Map<String, Point> pivots = new HashMap<>();
      for (SubTexture region : regions) {
        region.pivot().ifPresent(pivot -> pivots.putIfAbsent(stemOf(region.name(), names), pivot));
      }
      RegionList list = new RegionList();
      for (SubTexture region : regions) {
        String name = region.name();
        Frame frame =
            region.frame().withHotspot(region.pivot().orElse(pivots.get(stemOf(name, names))));
        int split = name.length() - knownDigits(name, names);
        if (split < name.length()) {
          list.add(
              name.substring(0, split),
              Integer.parseInt(name.substring(split)),
              frame,
              region.fields());
        } else {
          list.add(name, frame);
        }
      }
      return list;
    }

    private String stemOf(String name, Set<String> names) {
      int digits = knownDigits(name, names);
      return digits > 0
          ? name.substring(0, name.length() - digits)
          : FINAL_NUMBER.matcher(name).replaceFirst("");
    }

    /** How many final digits are surely the frame's number, or 0 if the name does not say. */
    private int knownDigits(String name, Set<String> names) {
      Matcher number = FINAL_NUMBER.matcher(name);
      String digits = number.find() && number.group(2) == null ? number.group(1) : "";
      if (ownDigits > 0 && ownDigits < 10) {
        return digits.length() >= ownDigits ? ownDigits : 0;
      }
      int width = ANIMATE_FIRST.length();
      boolean symbolIsNumbered =
          digits
              .chars()
              .limit(Math.max(0, digits.length() - width))
              .anyMatch(digit -> digit != '0');
      return symbolIsNumbered
              && names.contains(name.substring(0, name.length() - width) + ANIMATE_FIRST)
          ? width
          : 0;
    }
  }
}
