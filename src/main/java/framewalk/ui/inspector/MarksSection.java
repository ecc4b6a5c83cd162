package framewalk.ui.inspector;

import framewalk.edit.Mark;
import framewalk.model.Clip;
import framewalk.render.BoundingBox;
import framewalk.session.DocumentSession;
import framewalk.session.editor.Editor;
import framewalk.session.preview.FrameSelection;
import framewalk.session.preview.Transport;
import framewalk.ui.action.Actions;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.control.Controls;
import framewalk.ui.control.Entry;
import framewalk.ui.control.Notices;
import framewalk.ui.control.NumberField;
import framewalk.ui.control.TextEntry;
import framewalk.ui.theme.Messages;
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

  private static final int MOST_LISTED = 100;

  private final Editor editor;
  private final Transport transport;
  private final FrameSelection frames;
  private final ViewSettings view;
  private final Actions actions;
  private final Section section;
  private final ChosenMark mark;
  private final ObjectProperty<Optional<Mark>> chosen;
  private final FlowPane chips = new FlowPane();
  private final TextEntry name;
  private final CheckBox clipWide = Controls.checkBox("clip-wide");
  private final List<Node> details = new ArrayList<>();
  private final List<Node> boxDetails = new ArrayList<>();
  private List<Mark> listed = List.of();
  private Optional<Clip> listedFor = Optional.empty();

  private MarksSection(
      Section section,
      DocumentSession session,
      ViewSettings view,
      Actions actions,
      Notices notices) {
    editor = session.editor();
    transport = session.transport();
    frames = session.frames();
    this.view = view;
    this.actions = actions;
    chosen = view.chosenMark;
    mark = new ChosenMark(session, view, actions, notices);
    name = new TextEntry("mark-name", "", mark::rename);
    this.section = section;
    section.enableWhen(state -> transport.hasFrames());
    FrameHotspotRows.addTo(section, editor, transport, frames, actions);
    section.row(
        "add",
        mark.addBox.textButton(Messages.of("label.add-box")),
        mark.addPoint.textButton(Messages.of("label.add-point")));
    chips.getStyleClass().add("chips");
    section.add(chips);
    addDetails();
    section.observeFrames(transport, frames, (clip, targets) -> show());
    chosen.addListener(
        (property, before, now) -> {
          now.ifPresent(any -> section.unfold());
          show();
        });
  }

  static Section of(
      Section section,
      DocumentSession session,
      ViewSettings view,
      Actions actions,
      Notices notices) {
    return new MarksSection(section, session, view, actions, notices).section;
  }

  private void addDetails() {
    clipWide.setOnAction(event -> mark.toggleClipWide());
    Entry.pauseWhileIn(transport, name);
    details.add(section.row("name", name, mark.remove.iconButton()));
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
            mark.fit.textButton(Messages.of("label.fit-mark")),
            mark.copy.textButton(Messages.of("label.copy-mark"))));
  }

  private NumberField field(
      String id,
      String prefix,
      ToDoubleFunction<BoundingBox> value,
      BiFunction<BoundingBox, Double, BoundingBox> change) {
    NumberField field = section.field(id, prefix);
    Runnable show =
        () -> field.showCommon(mark.bounds().map(value::applyAsDouble).stream().toList());
    section.observeFrames(transport, frames, (clip, frames) -> show.run());
    chosen.addListener((property, before, now) -> show.run());
    Entry.pauseWhileIn(transport, field);
    return field.onValue(entered -> mark.place(box -> change.apply(box, entered)));
  }

  /** Lists the whole clip's marks, so that the panel holds still while it plays. */
  private void show() {
    Optional<Clip> clip = editor.state().current();
    if (!clip.equals(listedFor)) {
      listedFor = clip;
      list(clip.stream().flatMap(Mark::allIn).limit(MOST_LISTED).toList());
    }
    Optional<Mark> shown = chosen.get().filter(listed::contains);
    for (int i = 0; i < listed.size(); i++) {
      ((ToggleButton) chips.getChildren().get(i))
          .setSelected(shown.equals(Optional.of(listed.get(i))));
    }
    Controls.showIf(!listed.isEmpty(), chips);
    Controls.showIf(shown.isPresent(), details.toArray(Node[]::new));
    Controls.showIf(
        shown.filter(each -> each.kind() == Mark.Kind.BOX).isPresent(),
        boxDetails.toArray(Node[]::new));
    Stream.concat(details.stream(), boxDetails.stream())
        .forEach(row -> row.setDisable(mark.bounds().isEmpty()));
    name.show(shown.map(Mark::name).orElse(""), "");
    clipWide.setSelected(mark.isClipWide());
    if (shown.isPresent()) {
      actions.refresh();
    } else {
      view.drawingMark.set(false);
    }
  }

  private void list(List<Mark> marks) {
    if (!marks.equals(listed)) {
      listed = marks;
      chips.getChildren().setAll(marks.stream().map(this::chip).toList());
    }
  }

  private Node chip(Mark of) {
    ToggleButton chip =
        new ToggleButton(
            of.name(),
            new FontIcon(
                of.kind() == Mark.Kind.BOX ? Material2AL.CROP_SQUARE : Material2AL.ADJUST));
    chip.setMnemonicParsing(false);
    chip.setOnAction(event -> mark.choose(Optional.of(of).filter(same -> chip.isSelected())));
    return chip;
  }
}
