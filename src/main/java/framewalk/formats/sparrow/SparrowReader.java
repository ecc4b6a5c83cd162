package framewalk.formats.sparrow;

import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.RegionList;
import framewalk.formats.read.SheetList;
import framewalk.formats.read.SourceFile;
import framewalk.formats.sparrow.XmlElements.Element;
import framewalk.model.FramewalkException;
import framewalk.model.Point;
import framewalk.slicing.clips.NumberedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the XML atlases of Sparrow, Starling, Adobe Animate and the packers that follow them. */
public final class SparrowReader implements FormatReader {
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
    return Imported.of(sheets.sheets(), reading.listed().clips(file), reading.warnings);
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
      RegionList list = new RegionList();
      List<SubTexture> others = new ArrayList<>();
      for (SubTexture region : regions) {
        String name = region.name();
        int split = name.length() - ownDigits;
        if (ownDigits > 0
            && ownDigits < 10
            && split >= 0
            && name.substring(split).matches("\\d+")) {
          int index = Integer.parseInt(name.substring(split));
          list.add(name.substring(0, split), index, region.frame(), region.fields());
        } else {
          others.add(region);
        }
      }
      addSharingPivots(others, list);
      return list;
    }

    /** Animate writes a pivot on a clip's first frame only. */
    private static void addSharingPivots(List<SubTexture> regions, RegionList list) {
      Map<Integer, Point> pivots = new HashMap<>();
      for (NumberedNames.Group group :
          NumberedNames.groups(regions.stream().map(SubTexture::name).toList())) {
        group.members().stream()
            .sorted()
            .flatMap(i -> regions.get(i).pivot().stream())
            .findFirst()
            .ifPresent(pivot -> group.members().forEach(i -> pivots.put(i, pivot)));
      }
      for (int i = 0; i < regions.size(); i++) {
        SubTexture region = regions.get(i);
        list.add(region.name(), region.frame().withHotspot(region.pivot().orElse(pivots.get(i))));
      }
    }
  }
}
