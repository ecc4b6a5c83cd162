package framewalk.ui.sheet;

import framewalk.analysis.Picture;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.map.SheetFace;
import framewalk.session.preview.Transport;
import framewalk.slicing.clips.CutSheet;
import framewalk.task.Jobs;
import framewalk.ui.canvas.Backdrop;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Display;
import framewalk.ui.canvas.Pen;
import framewalk.ui.canvas.PixelView;
import framewalk.ui.canvas.RowGaps;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Messages;
import framewalk.ui.timeline.FrameDrop;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows the sheet being worked on, wrapped and zoomed to fit, with the playing frame lit. */
final class SheetView implements PixelView.Painter {
  private static final double PADDING = 10;

  /** Fitting stops here: a tall sheet scrolls rather than shrink until its cells cannot be read. */
  private static final double SMALLEST_FITTED_FRAME = 24;

  /** Rows lower than this, in screen pixels, would be lost between their gaps. */
  private static final double LOWEST_NAMED_ROW = 10;

  private static final int MOST_NAMED_ROWS = 2048;

  /** All that decides the picture under the guides. */
  private record Art(
      Picture picture, SheetPlacement placement, Size size, int settings, int colors) {}

  private final Editor editor;
  private final Transport transport;
  private final Display display;
  private final Picking picking;
  private final FrameDrop timeline;
  private final Viewport viewport;
  private final ClipMap map;
  private final Region lit = new Region();
  private @Nullable SheetFace face;
  private @Nullable CutSheet sheet;
  private List<Wrapping.Band> bands = List.of();
  private List<Integer> rowTops = List.of();
  private Rect extent = Rect.EMPTY;
  private Rect focus = Rect.EMPTY;
  private double usualFrame = 1;
  private int followed;
  private List<Object> shown = List.of();

  private @Nullable Art drawn;
  private Pixels drawing = new Pixels(0, 0);

  SheetView(
      Editor editor,
      Transport transport,
      Jobs jobs,
      Display display,
      Picking picking,
      FrameDrop timeline) {
    this.timeline = timeline;
    this.editor = editor;
    this.transport = transport;
    this.display = display;
    this.picking = picking;
    viewport = new Viewport(editor, display, this, this::fitting, this::tool);
    viewport.setId("sheet");
    viewport.setRowGaps(() -> gapsAt(viewport.camera().zoom()));
    map = new ClipMap(editor, jobs, viewport, picking, this::placement);
    viewport.setAccessibleText(Messages.of("sheet.accessible"));
    lit.getStyleClass().add("lit-frame");
    lit.setManaged(false);
    lit.setMouseTransparent(true);
    viewport.getChildren().add(lit);
    viewport.layoutBoundsProperty().addListener((property, before, now) -> show(editor.state()));
    viewport.addListener(this::lightFrame);
    editor.observe(this::showIfChanged);
    transport.addListener(this::lightFrame);
    transport.addListener(this::followFrame);

    viewport.setFocusTraversable(true);
    viewport.addEventHandler(KeyEvent.KEY_PRESSED, new PickingKeys(picking)::pressed);
    picking.addListener(viewport::changed);
  }

  Viewport viewport() {
    return viewport;
  }

  /** All that can be scrolled to, in pixels of art. */
  Rect extent() {
    return extent;
  }

  SheetPlacement placement() {
    return new SheetPlacement(bands, viewport.camera(), viewport.gaps());
  }

  void rename(String clip) {
    map.rename(clip);
  }

  ReadOnlyStringProperty advice() {
    return map.advice();
  }

  private RowGaps gapsAt(double zoom) {
    return sheet == null
            || rowTops.isEmpty()
            || sheet.cells().grid().height() * zoom < LOWEST_NAMED_ROW
        ? RowGaps.NONE
        : new RowGaps(rowTops, gap());
  }

  private int gap() {
    return (int) Math.round((Pen.BADGE_HEIGHT + 1) * viewport.scale());
  }

  private List<Integer> rowTopsOf(SheetCells cells) {
    return picking.isLoose() || cells.count() == 0 || cells.rows() > MOST_NAMED_ROWS
        ? List.of()
        : bands.stream()
            .flatMap(
                band ->
                    IntStream.range(0, cells.rows())
                        .map(row -> cells.grid().cell(0, row).y())
                        .filter(y -> y >= band.source().y() && y < band.source().bottom())
                        .mapToObj(y -> y + band.dy()))
            .distinct()
            .sorted()
            .toList();
  }

  private Viewport.Tool tool() {
    if (display.view().pickingKey.get()) {
      return new Eyedropper(editor, display.view(), this::placement);
    }
    return new MapTool(
        editor,
        map,
        this::placement,
        picking.isLoose() && sheet != null
            ? new RectangleTool(editor, picking, this::placement)
            : new CellTool(picking, this::placement, timeline));
  }

  /** Most edits change nothing on the sheet. */
  private void showIfChanged(EditorState state) {
    List<Object> now =
        List.of(
            SheetFace.of(state),
            state.sheet(),
            state.snapshot().selected(),
            state.file() == null,
            state.document().clips().stream().map(Clip::name).toList(),
            state.document().clips().stream().map(Clip::frames).toList(),
            picking.isLoose() ? picking.looseAreas() : List.of());
    if (!now.equals(shown)) {
      shown = now;
      map.follow(state);
      show(state);
    }
  }

  private void show(EditorState state) {
    CutSheet before = sheet;
    face = SheetFace.of(state).orElse(null);
    sheet = face == null ? null : face.cut();
    if (sheet == null) {
      bands = List.of();
      extent = Rect.EMPTY;
    } else {
      double padding = 2 * PADDING * viewport.scale();
      Size room = viewport.pixelSize();
      Wrapping wrapping =
          Wrapping.best(
              sheet.cells(),
              room.width() - padding,
              room.height() - padding,
              picking.isLoose() ? 0 : gap());
      bands = wrapping.bands();
      extent = wrapping.extent();
      rowTops = rowTopsOf(sheet.cells());
      Rect cell = Rect.of(sheet.cells().grid().cellSize());
      usualFrame =
          (picking.isLoose() ? picking.looseAreas() : List.of(cell))
              .stream()
                  .mapToInt(area -> Math.max(area.width(), area.height()))
                  .average()
                  .orElse(cell.width());
    }
    Rect start =
        state
            .current()
            .flatMap(clip -> clip.frames().stream().findFirst())
            .flatMap(this::areaOf)
            .orElse(Rect.EMPTY);
    focus =
        new SheetPlacement(bands, new Camera(1, 0, 0), RowGaps.NONE)
            .onScreen(start).stream().findFirst().orElse(Rect.EMPTY);
    if (before == null || sheet == null || !before.cells().sheet().equals(sheet.cells().sheet())) {
      viewport.fit();
    }
    viewport.changed();
  }

  private Camera fitting(Size view) {
    double padding = PADDING * viewport.scale();
    if (sheet == null) {
      return Camera.fitting(extent, view, padding);
    }
    double width = view.width() - 2 * padding;
    double zoom =
        Camera.fittingZoom(
            extent.size(), width, view.height() - 2 * padding - rowTops.size() * gap());
    double smallest = SMALLEST_FITTED_FRAME * viewport.scale() / usualFrame;
    if (zoom < smallest) {
      double across = Camera.fittingZoom(extent.size(), width, Double.MAX_VALUE);
      double readable = smallest > 1 / 3.0 ? Math.ceil(smallest) : 3 * smallest;
      // The whole width if that can still be read, so that scrolling is only up and down.
      zoom = across >= smallest ? Math.min(across, readable) : readable;
    }
    RowGaps gaps = gapsAt(zoom);
    Camera centred = Camera.centring(extent, view, zoom).moved(0, -gaps.total() / 2.0);
    Camera onClip = Camera.centring(focus, view, zoom).moved(0, -gaps.above(focus.y()));
    return new Camera(
        zoom,
        scrolledTo(onClip.x(), view.width() - extent.right() * zoom, centred.x(), padding),
        scrolledTo(
            onClip.y(),
            view.height() - extent.bottom() * zoom - gaps.total(),
            centred.y(),
            padding));
  }

  /**
   * The wanted offset as far as the sheet's edges allow, or the centred one if there is room to
   * spare.
   */
  private static int scrolledTo(int wanted, double spare, int centred, double padding) {
    return spare >= 0 ? centred : (int) Math.min(padding, Math.max(spare - padding, wanted));
  }

  /**
   * Stepping through a clip of several sheets turns to each frame's. Playing would only flicker.
   */
  private void followFrame() {
    int frame = transport.frame();
    if (frame != followed && !transport.isRunning()) {
      followed = frame;
      transport.shownFrame().ifPresent(paused -> editor.select(now -> now.onSheet(paused.sheet())));
    }
  }

  private Optional<Rect> areaOf(Frame frame) {
    return face == null ? Optional.empty() : face.areaOf(frame);
  }

  /** A node of its own, so that playing never repaints the sheet. */
  private void lightFrame() {
    Optional<Rect> area =
        transport
            .shownFrame()
            .flatMap(this::areaOf)
            .flatMap(place -> placement().onScreen(place).stream().findFirst());
    double scale = viewport.scale();
    lit.setVisible(area.isPresent());
    area.map(Rect.of(viewport.pixelSize())::intersection)
        .ifPresent(
            shown ->
                lit.resizeRelocate(
                    shown.x() / scale,
                    shown.y() / scale,
                    (shown.width() + 1) / scale,
                    (shown.height() + 1) / scale));
  }

  @Override
  public void paint(Pixels target) {
    if (sheet == null) {
      Backdrop.paint(display, target, List.of(), 1);
      return;
    }
    Art wanted =
        new Art(
            sheet.picture(),
            placement(),
            target.size(),
            display.view().changes().get(),
            display.colors().changes().get());
    if (!wanted.equals(drawn)) {
      drawing =
          drawing.size().equals(target.size())
              ? drawing
              : new Pixels(target.width(), target.height());
      draw(wanted);
      drawn = wanted;
    }
    System.arraycopy(drawing.argb(), 0, target.argb(), 0, drawing.argb().length);
  }

  private void draw(Art art) {
    Camera camera = art.placement().camera();
    List<Wrapping.Band> strips = art.placement().visibleStrips(drawing.bounds());
    Backdrop.paint(
        display,
        drawing,
        strips.stream().map(strip -> art.placement().onScreen(strip, strip.source())).toList(),
        camera.zoom());
    Renderer renderer = new Renderer(drawing, display.view().samplingAt(camera.zoom()));
    for (Wrapping.Band strip : strips) {
      double x = camera.x() + strip.placed().x() * camera.zoom();
      double y =
          camera.y()
              + strip.placed().y() * camera.zoom()
              + art.placement().gaps().above(strip.placed().y());
      renderer.draw(art.picture().sprite(strip.source()).at(x, y, 0, camera.zoom(), camera.zoom()));
    }
  }

  @Override
  public void overlay(Pen pen) {
    if (sheet != null) {
      EditorState state = editor.state();
      SheetGuides guides = new SheetGuides(display.colors(), pen, placement(), sheet.picture());
      if (picking.isLoose()) {
        guides.rectangles(picking.looseAreas());
      } else {
        guides.grid(sheet.cells());
      }
      map.paint(display.colors(), pen, guides, !display.view().cellNumbers.get());
      if (display.view().cellNumbers.get()) {
        guides.numbers(
            picking.isLoose()
                ? picking.looseAreas()
                : IntStream.range(0, sheet.cells().count()).mapToObj(sheet.cells()::cell).toList());
      } else if (picking.isEmpty()) {
        state.current().ifPresent(clip -> guides.frames(clip, this::areaOf));
      }
      guides.picked(picking.areas());
      if (picking.isLoose() && picking.areas().size() == 1) {
        guides.handles(picking.areas().get(0));
      }
    }
  }
}
