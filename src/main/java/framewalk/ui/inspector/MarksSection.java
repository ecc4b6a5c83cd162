package framewalk.ui.inspector;

import framewalk.analysis.Pictures;
import framewalk.edit.FrameEdits;
import framewalk.edit.Mark;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.BoundingBox;
import framewalk.render.FrameGeometry;
import framewalk.ui.kit.Action;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.MenuSection;
import framewalk.ui.kit.NumberField;
import framewalk.ui.kit.StageMode;
import framewalk.ui.kit.TextEntry;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** What a single frame has of its own: a hotspot, boxes and points. */
final class MarksSection {
  private static final String EDIT = "edit.mark";
  private static final int MOST_LISTED = 100;

  private final Workbench bench;
  private final Section section;
  private final ObjectProperty<Optional<Mark>> chosen;
  private final FlowPane chips = new FlowPane();
  private final TextEntry name = new TextEntry("mark-name", "", this::rename);
  private final CheckBox clipWide = Controls.checkBox("clip-wide");
  private final List<Node> details = new ArrayList<>();
  private final List<Node> boxDetails = new ArrayList<>();
  private List<Mark> listed = List.of();
  private Optional<Clip> listedFor = Optional.empty();

  private MarksSection(Workbench bench) {
    this.bench = bench;
    chosen = bench.view().chosenMark;
    section = Section.folded(bench, "marks");
    section.enableWhen(state -> bench.hasFrames());
    FrameHotspotRows.addTo(section, bench);
    section.row(
        "add",
        adding("add-box", Mark.Kind.BOX, "hit")
            .keys("Shift+B")
            .textButton(Words.of("label.add-box")),
        adding("add-point", Mark.Kind.POINT, "hand")
            .keys("Shift+P")
            .textButton(Words.of("label.add-point")));
    chips.getStyleClass().add("chips");
    section.add(chips);
    addDetails();
    section.observeFrames((clip, frames) -> show());
    chosen.addListener(
        (property, before, now) -> {
          now.ifPresent(mark -> section.unfold());
          show();
        });
  }

  static Section of(Workbench bench) {
    return new MarksSection(bench).section;
  }

  private void addDetails() {
    // Enabled even where the frame that shows lacks the mark, or Delete would be the clip's.
    Action remove =
        bench
            .actions()
            .add(MenuSection.MARKS, "remove-mark", () -> edit(this::removed))
            .when(() -> chosen.get().filter(listed::contains).isPresent())
            .keys("Delete", "Backspace")
            .icon(Material2AL.DELETE_OUTLINE);
    Action fit =
        onChosen("fit-mark", (mark, clip) -> mark.placed(clip, frame(), artBounds(mark, clip)));
    Action copy =
        onChosen(
            "copy-mark",
            (mark, clip) ->
                mark.copied(
                    clip,
                    frame(),
                    bench.frames().picked().size() > 1
                        ? bench.frames().picked()
                        : FrameEdits.allOf(clip)));
    clipWide.setOnAction(
        event ->
            edit(
                (mark, clip) ->
                    mark.isClipWide(clip, clip.frames().get(frame()))
                        ? mark.ownedByFrames(clip)
                        : mark.sharedByClip(clip, frame())));
    bench.pauseWhileIn(name);
    details.add(section.row("name", name, remove.iconButton()));
    details.add(
        section.row(
            "position",
            field(
                "mark-x",
                "X",
                BoundingBox::left,
                (box, x) -> new BoundingBox(x, box.top(), x + box.width(), box.bottom())),
            field(
                "mark-y",
                "Y",
                BoundingBox::top,
                (box, y) -> new BoundingBox(box.left(), y, box.right(), y + box.height()))));
    boxDetails.add(
        section.row(
            "size",
            field(
                "mark-width",
                "W",
                BoundingBox::width,
                (box, width) ->
                    new BoundingBox(box.left(), box.top(), box.left() + width, box.bottom())),
            field(
                "mark-height",
                "H",
                BoundingBox::height,
                (box, height) ->
                    new BoundingBox(box.left(), box.top(), box.right(), box.top() + height))));
    boxDetails.add(section.row("", clipWide));
    details.add(
        section.row(
            "",
            fit.textButton(Words.of("label.fit-mark")),
            copy.textButton(Words.of("label.copy-mark"))));
  }

  private Clip removed(Mark mark, Clip clip) {
    List<Integer> picked = bench.frames().picked();
    return mark.removed(clip, picked.contains(frame()) ? picked : List.of(frame()));
  }

  private int frame() {
    return bench.transport().frame();
  }

  /** The chosen mark's bounds, if the frame that shows has it. */
  private Optional<BoundingBox> bounds() {
    return chosen
        .get()
        .flatMap(
            mark ->
                bench
                    .state()
                    .current()
                    .flatMap(
                        clip ->
                            bench
                                .transport()
                                .shownFrame()
                                .flatMap(frame -> mark.shownIn(clip, frame))));
  }

  /**
   * Round this frame's art, or all frames' for a box that they share. A point goes to its centre.
   */
  private BoundingBox artBounds(Mark mark, Clip clip) {
    Frame frame = clip.frames().get(frame());
    Pictures pictures = bench.state().pictures();
    Rect art =
        mark.isClipWide(clip, frame) ? pictures.artBounds(clip) : pictures.artBounds(clip, frame);
    Rect area = art.isEmpty() ? FrameGeometry.fullBounds(clip, frame) : art;
    return BoundingBox.of(
        mark.kind() == Mark.Kind.BOX
            ? area
            : new Rect(area.x() + area.width() / 2, area.y() + area.height() / 2, 0, 0));
  }

  /**
   * It starts on the art, so the keyboard needs nothing more; the next drag on the preview redraws
   * it.
   */
  private Action adding(String id, Mark.Kind kind, String firstName) {
    Runnable add =
        () -> {
          bench.transport().showFrame(frame());
          Clip current = bench.state().current().orElseThrow();
          Mark mark = Mark.unused(kind, firstName, current, current.frames().get(frame()));
          bench
              .editor()
              .editCurrent(
                  Words.of("action." + id),
                  clip -> mark.placed(clip, frame(), artBounds(mark, clip)));
          bench.view().stage.set(StageMode.CLIP);
          bench.view().marks.set(true);
          bench.view().resetTransform();
          chosen.set(Optional.of(mark));
          bench.view().drawingMark.set(true);
        };
    return bench
        .actions()
        .add(MenuSection.MARKS, id, add)
        .icon(Material2AL.ADD)
        .when(bench::hasFrames);
  }

  private Action onChosen(String id, BiFunction<Mark, Clip, Clip> change) {
    return bench
        .actions()
        .add(MenuSection.MARKS, id, () -> edit(change))
        .when(() -> bounds().isPresent());
  }

  private void edit(BiFunction<Mark, Clip, Clip> change) {
    bench.view().drawingMark.set(false);
    bench.transport().showFrame(frame());
    chosen
        .get()
        .filter(mark -> bounds().isPresent())
        .ifPresent(
            mark -> bench.editor().editCurrent(Words.of(EDIT), clip -> change.apply(mark, clip)));
  }

  private NumberField field(
      String id,
      String prefix,
      ToDoubleFunction<BoundingBox> value,
      BiFunction<BoundingBox, Double, BoundingBox> change) {
    NumberField field = section.field(id, prefix);
    Runnable show = () -> field.showCommon(bounds().map(value::applyAsDouble).stream().toList());
    section.observeFrames((clip, frames) -> show.run());
    chosen.addListener((property, before, now) -> show.run());
    bench.pauseWhileIn(field);
    return field.onValue(
        entered ->
            edit(
                (mark, clip) ->
                    mark.placed(clip, frame(), change.apply(bounds().orElseThrow(), entered))));
  }

  private void rename(String to) {
    edit((mark, clip) -> mark.renamed(clip, to));
    chosen.set(chosen.get().map(mark -> new Mark(mark.kind(), to)));
  }

  /** Lists the whole clip's marks, so that the panel holds still while it plays. */
  private void show() {
    Optional<Clip> clip = bench.state().current();
    if (!clip.equals(listedFor)) {
      listedFor = clip;
      list(
          clip.stream()
              .flatMap(
                  each -> each.frames().stream().flatMap(frame -> Mark.on(each, frame).stream()))
              .distinct()
              .limit(MOST_LISTED)
              .toList());
    }
    List<Mark> all = listed;
    Optional<Mark> mark = chosen.get().filter(all::contains);
    for (int i = 0; i < all.size(); i++) {
      ((ToggleButton) chips.getChildren().get(i)).setSelected(mark.equals(Optional.of(all.get(i))));
    }
    Controls.showIf(!all.isEmpty(), chips);
    Controls.showIf(mark.isPresent(), details.toArray(Node[]::new));
    Controls.showIf(
        mark.filter(each -> each.kind() == Mark.Kind.BOX).isPresent(),
        boxDetails.toArray(Node[]::new));
    Stream.concat(details.stream(), boxDetails.stream())
        .forEach(row -> row.setDisable(bounds().isEmpty()));
    name.show(mark.map(Mark::name).orElse(""), "");
    clipWide.setSelected(
        mark.flatMap(
                each ->
                    bench
                        .transport()
                        .shownFrame()
                        .map(frame -> each.isClipWide(clip.orElseThrow(), frame)))
            .orElse(false));
    if (mark.isPresent()) {
      bench.actions().refresh();
    } else {
      bench.view().drawingMark.set(false);
    }
  }

  private void list(List<Mark> marks) {
    if (!marks.equals(listed)) {
      listed = marks;
      chips.getChildren().setAll(marks.stream().map(this::chip).toList());
    }
  }

  /** Choosing one goes to a frame that has it. */
  private Node chip(Mark mark) {
    ToggleButton chip =
        new ToggleButton(
            mark.name(),
            new FontIcon(
                mark.kind() == Mark.Kind.BOX ? Material2AL.CROP_SQUARE : Material2AL.ADJUST));
    chip.setMnemonicParsing(false);
    chip.setOnAction(
        event -> {
          chosen.set(chip.isSelected() ? Optional.of(mark) : Optional.empty());
          Clip clip = bench.state().current().orElseThrow();
          if (chip.isSelected() && bounds().isEmpty()) {
            FrameEdits.allOf(clip).stream()
                .filter(i -> mark.shownIn(clip, clip.frames().get(i)).isPresent())
                .findFirst()
                .ifPresent(bench.transport()::showFrame);
          }
        });
    return chip;
  }
}
