package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Edits a clip whose frames are consecutive cells (a run) by its first cell and its count. */
public final class Runs {
  private Runs() {}

  /** Whether the clip's frames are one run on one picture. If not, start and count are "custom". */
  public static boolean isRun(Clip clip, SheetCells cells) {
    List<Frame> frames = clip.frames();
    if (frames.isEmpty()) {
      return true;
    }
    Frame first = frames.get(0);
    if (first.area().isEmpty() || frames.size() > capacity(first.area(), cells)) {
      return false;
    }
    List<Rect> run = cells.grid().run(first.area(), frames.size(), cells.sheet().width());
    for (int i = 0; i < frames.size(); i++) {
      Frame frame = frames.get(i);
      if (!frame.area().equals(run.get(i))
          || frame.sheet() != first.sheet()
          || frame.page() != first.page()) {
        return false;
      }
    }
    return true;
  }

  /** The area that a run made from this clip starts with. */
  public static Rect start(Clip clip, SheetCells cells) {
    return clip.frames().stream()
        .map(Frame::area)
        .filter(area -> !area.isEmpty())
        .findFirst()
        .orElseGet(() -> cells.grid().cell(0, 0));
  }

  /** Makes the clip a run on its sheet. Holds, events and boxes stay with their index. */
  public static Clip withRun(Clip clip, Rect first, int count, SheetCells cells) {
    Frame model = clip.frames().isEmpty() ? Frame.of(first) : clip.frames().get(0);
    return withPictures(
        clip,
        areas(first, count, cells).stream()
            .map(area -> Frame.of(area).withSheet(model.sheet()).withPage(model.page()))
            .toList());
  }

  /** Makes the clip show what these frames do. Holds, events and boxes stay with their index. */
  public static Clip withPictures(Clip clip, List<Frame> pictures) {
    List<Frame> frames = new ArrayList<>(pictures);
    for (int i = 0; i < Math.min(frames.size(), clip.frames().size()); i++) {
      Frame picture = pictures.get(i);
      frames.set(
          i,
          clip.frames()
              .get(i)
              .withArea(picture.area())
              .withSheet(picture.sheet())
              .withPage(picture.page())
              .withTrim(picture.trim())
              .withRotation(picture.rotation()));
      if (picture.hotspot() != null) {
        frames.set(i, frames.get(i).withHotspot(picture.hotspot()));
      }
    }
    boolean placed = pictures.stream().anyMatch(picture -> picture.hotspot() != null);
    return placed ? clip.withFrames(frames) : Hotspots.followPresets(clip, clip.withFrames(frames));
  }

  /** Gives the clip a frame size of its own. A run stays a run; other frames keep their corners. */
  public static Clip withFrameSize(Clip clip, Size size, SheetCells cells) {
    SheetCells.checked(Grid.of(size.width(), size.height()), cells.sheet());
    UnaryOperator<Rect> resized = area -> new Rect(area.x(), area.y(), size.width(), size.height());
    if (isRun(clip, cells)) {
      Rect first = resized.apply(start(clip, cells));
      return withRun(clip, first, Math.max(1, clip.frames().size()), cells);
    }
    return Hotspots.followPresets(
        clip,
        clip.withEachFrame(
            frame -> frame.area().isEmpty() ? frame : frame.withArea(resized.apply(frame.area()))));
  }

  /** The areas of a run. Refuses one that leaves the sheet, before making any. */
  public static List<Rect> areas(Rect first, int count, SheetCells cells) {
    int most = capacity(first, cells);
    if (most == 0) {
      throw new FramewalkException(
          "a frame of %s at %s,%s leaves the %s sheet; start it inside"
              .formatted(first.size(), first.x(), first.y(), cells.sheet()));
    }
    if (count < 1 || count > most) {
      throw new FramewalkException(
          "the sheet has room for 1 to " + most + " frames from this start");
    }
    return cells.grid().run(first, count, cells.sheet().width());
  }

  /** How many frames a run can have before it leaves the sheet. */
  public static int capacity(Rect first, SheetCells cells) {
    if (!Rect.of(cells.sheet()).contains(first)) {
      return 0;
    }
    Grid laterRows = cells.grid().withCellSize(first.width(), first.height());
    Grid firstRow = laterRows.withMargin(first.x(), first.y());
    long rowsBelow = firstRow.rows(cells.sheet()) - 1L;
    long room = firstRow.columns(cells.sheet()) + rowsBelow * laterRows.columns(cells.sheet());
    return (int) Math.min(Limits.FRAMES, room);
  }
}
