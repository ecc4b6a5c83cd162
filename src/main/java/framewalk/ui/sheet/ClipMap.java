package framewalk.ui.sheet;

import framewalk.edit.Runs;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.map.ClipRuns;
import framewalk.session.map.CutHints;
import framewalk.session.map.Seam;
import framewalk.session.map.SheetFace;
import framewalk.task.Jobs;
import framewalk.ui.canvas.Pen;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.ThemeColors;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The map of the clips that lies over the sheet: what it shows, and what is under the pointer. */
final class ClipMap {
  /** How near a seam the pointer must be, in layout units. */
  private static final double REACH = 5;

  /** Below this, in screen pixels, cells are too small to be told apart or aimed at. */
  private static final double SMALLEST_CELL = 10;

  private final Editor editor;
  private final Viewport viewport;
  private final Picking picking;
  private final Supplier<SheetPlacement> placement;
  private final ClipColors colors = new ClipColors();
  private final CutHints hints;
  private final NameField field;
  private final StringProperty advice = new SimpleStringProperty("");
  private @Nullable ClipRuns runs;
  private List<NameTags.Tag> tags = List.of();
  private List<Seam> pointedAt = List.of();

  ClipMap(
      Editor editor,
      Jobs jobs,
      Viewport viewport,
      Picking picking,
      Supplier<SheetPlacement> placement) {
    this.editor = editor;
    this.viewport = viewport;
    this.picking = picking;
    this.placement = placement;
    hints = new CutHints(jobs, viewport::changed);
    field = new NameField(editor, viewport, this::placeOf, this::renameNext);
    viewport.addEventHandler(MouseEvent.MOUSE_MOVED, event -> point(viewport.pointer(event)));
    viewport.addEventHandler(MouseEvent.MOUSE_EXITED, event -> forgetSeam());
  }

  /** What a click would do, or nothing. */
  ReadOnlyStringProperty advice() {
    return advice;
  }

  SheetFace face() {
    return picking.face().orElseThrow();
  }

  /** For when the sheet, or any clip's name or frames, have changed. */
  void follow(EditorState state) {
    colors.follow(state.document().clips().stream().map(Clip::name).toList());
    runs = SheetFace.of(state).map(face -> new ClipRuns(state.document(), face)).orElse(null);
    if (runs != null && !picking.isLoose()) {
      hints.follow(state, runs);
    }
    tags = List.of();
    forgetSeam();
  }

  void paint(ThemeColors palette, Pen pen, SheetGuides guides, boolean named) {
    tags = List.of();
    if (runs == null) {
      return;
    }
    MapPainter painter = new MapPainter(palette, colors, pen, placement.get(), guides);
    List<ClipRuns.Run> shown = painter.inView(runs);
    Set<String> selected = editor.state().snapshot().selectedNames();
    SheetCells cells = face().cells();
    if (hasSeams() && !runs.all().isEmpty()) {
      painter.dimUnused(cells, shown);
    }
    painter.outline(shown, selected, cells.grid());
    if (hasSeams()) {
      painter.likelyCuts(runs, hints);
      painter.seams(pointedAt, cells);
    }
    if (named && (hasSeams() || picking.isLoose())) {
      tags = painter.names(shown, selected, cells.grid());
    }
  }

  private boolean hasSeams() {
    Grid grid = face().cells().grid();
    return !picking.isLoose()
        && face().cells().count() > 0
        && Math.min(grid.width(), grid.height()) * viewport.camera().zoom() >= SMALLEST_CELL;
  }

  Optional<NameTags.Tag> tagAt(Viewport.Pointer pointer) {
    Rect at = new Rect((int) pointer.screenX(), (int) pointer.screenY(), 1, 1);
    return tags.stream().filter(tag -> tag.area().contains(at)).findFirst();
  }

  /** There are none while cells are being picked, when every click is meant for a cell. */
  Optional<Seam> seamAt(Viewport.Pointer pointer) {
    if (runs == null || !hasSeams() || !picking.isEmpty() || pointer.event().isShortcutDown()) {
      return Optional.empty();
    }
    SheetCells cells = face().cells();
    int cell = placement.get().cellAt(pointer, cells);
    Rect area = placement.get().onScreen(cells.cell(cell)).get(0);
    double reach = Math.min(REACH * viewport.scale(), Math.min(area.width(), area.height()) / 5.0);
    double x = pointer.screenX();
    double y = pointer.screenY();
    if (!isNear(area, pointer, reach)) {
      return Optional.empty();
    }
    // Other edits do not renew the runs, and a seam must hold the clips as they are now.
    Supplier<ClipRuns> now = () -> new ClipRuns(editor.state().document(), face());
    String current = editor.state().current().map(Clip::name).orElse("");
    Optional<Seam> across =
        x < area.x() + reach || x > area.right() - reach
            ? now.get()
                .seamBefore(cell + (x < area.x() + reach ? 0 : 1), /* down= */ false, current)
            : Optional.empty();
    return across.isEmpty() && (y < area.y() + reach || y > area.bottom() - reach)
        ? now.get()
            .seamBefore(
                cell + (y < area.y() + reach ? 0 : cells.columns()), /* down= */ true, current)
        : across;
  }

  /** The gap above a cell, and the spacing after it, count as its own. */
  private boolean isNear(Rect cell, Viewport.Pointer pointer, double reach) {
    double spacing = face().cells().grid().spacingX() * viewport.camera().zoom();
    return pointer.screenX() >= cell.x() - reach
        && pointer.screenX() <= cell.right() + spacing + reach
        && pointer.screenY() >= cell.y() - viewport.gaps().height() - reach
        && pointer.screenY() <= cell.bottom() + reach;
  }

  /** Whether a drag of the clip's name can move it: only a run of cells in reading order. */
  boolean canMove(Clip clip) {
    return !picking.isLoose()
        && !face().paged()
        && editor.state().cellsOf(clip).filter(cells -> Runs.isRun(clip, cells)).isPresent();
  }

  private void point(Viewport.Pointer pointer) {
    Optional<NameTags.Tag> tag = tagAt(pointer);
    Optional<Seam> seam = tag.isPresent() ? Optional.empty() : seamAt(pointer);
    List<Seam> seams = seam.map(Seam::inItsSet).orElse(List.of());
    boolean moved =
        !seams.stream()
            .map(Seam::cell)
            .toList()
            .equals(pointedAt.stream().map(Seam::cell).toList());
    pointedAt = seams;
    advice.set(tag.map(this::adviceOn).or(() -> seam.map(this::adviceOn)).orElse(""));
    if (moved) {
      viewport.changed();
    }
  }

  private String adviceOn(NameTags.Tag tag) {
    boolean playing = editor.state().snapshot().selected().equals(List.of(tag.name()));
    boolean moves = editor.state().document().clip(tag.name()).filter(this::canMove).isPresent();
    return Messages.of(playing ? "map.rename" : "map.play", tag.name())
        + (moves ? ". " + Messages.of("map.move") : "");
  }

  private String adviceOn(Seam seam) {
    String what = Messages.of(seam.cuts() ? "map.cut" : seam.joins() ? "map.join" : "map.end");
    if (seam.unlinks()) {
      return what + " " + Messages.of("map.unlinks");
    }
    return pointedAt.size() > 1 ? what + " " + Messages.of("map.set", pointedAt.size()) : what;
  }

  void forgetSeam() {
    advice.set("");
    if (!pointedAt.isEmpty()) {
      pointedAt = List.of();
      viewport.changed();
    }
  }

  /** The clip in front of the seam then plays. At a free end it does nothing. */
  void cutOrJoin(Seam seam, boolean wholeSet) {
    if (seam.cuts() || seam.joins()) {
      editor.apply(
          Messages.of(seam.cuts() ? "edit.cutClip" : "edit.joinClips"),
          state ->
              state
                  .snapshot()
                  .withDocument(seam.clicked(wholeSet))
                  .selecting(List.of(seam.ending().orElseThrow().clip().name())));
    }
  }

  void rename(String name) {
    reveal(name);
    field.open(name);
  }

  /** Goes on to the clip so many places further on this sheet, if there is one. */
  private void renameNext(int places) {
    List<String> names =
        Stream.ofNullable(runs)
            .flatMap(all -> all.all().stream())
            .map(run -> run.clip().name())
            .toList();
    int next = names.indexOf(editor.state().current().map(Clip::name).orElse("")) + places;
    if (next >= 0 && next < names.size()) {
      editor.select(now -> now.selecting(List.of(names.get(next))));
      rename(names.get(next));
    }
  }

  private void reveal(String name) {
    Rect first = placeOf(name);
    if (!first.isEmpty() && !Rect.of(viewport.pixelSize()).contains(first)) {
      Size view = viewport.pixelSize();
      boolean aside = first.x() < 0 || first.right() > view.width();
      viewport.setCamera(
          viewport
              .camera()
              .moved(
                  aside ? view.width() / 4.0 - first.x() : 0,
                  (view.height() - first.height()) / 2.0 - first.y()));
    }
  }

  /** Where the clip's first cell is on the screen. */
  private Rect placeOf(String name) {
    return Optional.ofNullable(runs).flatMap(all -> all.named(name)).stream()
        .flatMap(run -> run.areas().stream())
        .flatMap(area -> placement.get().onScreen(area).stream())
        .findFirst()
        .orElse(Rect.EMPTY);
  }
}
