package framewalk.formats.aseprite;

import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SheetList;
import framewalk.formats.read.SourceFile;
import framewalk.image.ImageFiles;
import framewalk.image.ase.AseFile;
import framewalk.image.ase.Omission;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Reads {@code .ase} and {@code .aseprite} files. The file is its own sheet, a page a frame. */
public final class AseReader implements FormatReader {
  @Override
  public boolean recognises(SourceFile file) {
    return ImageFiles.isAseprite(file.path());
  }

  @Override
  public Imported read(SourceFile file) {
    AseFile ase = ImageFiles.aseprite(file.path());
    AsepriteLosses losses = new AsepriteLosses();
    ase.omissions().forEach(omission -> losses.add(lossOf(omission)));
    NavigableMap<Integer, Timeline.TimedFrame> frames = new TreeMap<>();
    Map<Integer, List<String>> events = new HashMap<>();
    for (int page = 0; page < ase.pageCount(); page++) {
      Frame frame = Frame.of(Rect.of(ase.size())).withPage(page);
      frames.put(page, new Timeline.TimedFrame(frame, ase.milliseconds(page)));
      events.put(page, EventLayers.eventsIn(ase.celTexts(page), losses));
    }
    List<Clip> clips =
        new Timeline(frames, frames.size(), events, ase.tags(), ase.slices())
            .clips(file.stem(), losses);
    SheetList sheets = new SheetList(file);
    sheets.indexOf(file.path());
    return Imported.of(sheets.sheets(), clips, losses.warnings());
  }

  private static Loss lossOf(Omission omission) {
    return switch (omission) {
      case EXTERNAL_TILESET -> Loss.EXTERNAL_TILESET;
      case UNKNOWN_CONTENT -> Loss.UNKNOWN_CONTENT;
      case PIXEL_RATIO -> Loss.PIXEL_RATIO;
      case USER_DATA -> Loss.USER_DATA;
    };
  }
}
