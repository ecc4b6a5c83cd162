package framewalk.ui.inspector;

import framewalk.analysis.Pictures;
import framewalk.edit.FrameEdits;
import framewalk.edit.Mark;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.BoundingBox;
import framewalk.render.FrameGeometry;
import framewalk.session.DocumentSession;
import framewalk.session.clipboard.CopyPaste;
import framewalk.session.editor.Editor;
import framewalk.session.preview.FrameSelection;
import framewalk.session.preview.Transport;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.KeyPane;
import framewalk.ui.action.MenuSection;
import framewalk.ui.canvas.StageMode;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.control.Notices;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import org.kordamp.ikonli.material2.Material2AL;

/** The box or point that is chosen, and what can be done to it in the frame that shows. */
final class ChosenMark {
  final Action addBox;
  final Action addPoint;
  final Action remove;
  final Action fit;
  final Action copy;

  private final Editor editor;
  private final Transport transport;
  private final FrameSelection frames;
  private final ViewSettings view;
  private final Actions actions;
  private final Notices notices;
  private final ObjectProperty<Optional<Mark>> chosen;

  ChosenMark(DocumentSession session, ViewSettings view, Actions actions, Notices notices) {
    editor = session.editor();
    transport = session.transport();
    frames = session.frames();
    this.view = view;
    this.actions = actions;
    this.notices = notices;
    chosen = view.chosenMark;
    addBox = adding("add-box", Mark.Kind.BOX, "hit").keys("Shift+B");
    addPoint = adding("add-point", Mark.Kind.POINT, "hand").keys("Shift+P");
    fit = editing("fit-mark", (mark, clip) -> mark.placed(clip, frame(), artBounds(mark, clip)));
    copy =
        actions
            .add(MenuSection.MARKS, "copy-mark", () -> spread(this::copied))
            .when(() -> bounds().isPresent());
    // Enabled even where the frame that shows lacks the mark, or Delete would be the clip's.
    remove = editing("remove-mark", this::removed).when(() -> firstFrameWithIt().isPresent());
    remove.keys("Delete", "Backspace").in(KeyPane.PREVIEW).icon(Material2AL.DELETE_OUTLINE);
    chosen.addListener(
        (property, before, now) -> now.ifPresent(any -> actions.giveKeysTo(KeyPane.PREVIEW)));
    declareClipboard(session.copyPaste());
  }

  private void declareClipboard(CopyPaste clipboard) {
    Runnable copyChosen =
        () -> {
          choose(chosen.get());
          clipboard.copyMark(chosen.get().orElseThrow(), frame());
        };
    onClipboard(
            "cut-chosen-mark",
            "Shortcut+X",
            () -> {
              copyChosen.run();
              edit(this::removed);
            })
        .when(() -> firstFrameWithIt().isPresent());
    onClipboard("copy-chosen-mark", "Shortcut+C", copyChosen)
        .when(() -> firstFrameWithIt().isPresent());
    onClipboard(
            "paste-mark",
            "Shortcut+V",
            () -> reveal(clipboard.pasteMark(Messages.of("action.paste-mark"))))
        .when(() -> clipboard.canPaste(CopyPaste.Subject.MARK));
  }

  private Action onClipboard(String id, String key, Runnable effect) {
    return actions.add(MenuSection.MARK_CLIPBOARD, id, effect).keys(key).in(KeyPane.PREVIEW);
  }

  /** Also goes to a frame that has it. */
  void choose(Optional<Mark> mark) {
    chosen.set(mark);
    if (bounds().isEmpty()) {
      firstFrameWithIt().ifPresent(transport::showFrame);
    }
  }

  /** Its bounds, if the frame that shows has it. */
  Optional<BoundingBox> bounds() {
    return chosen
        .get()
        .flatMap(mark -> transport.askOfShown(mark::shownIn).flatMap(bounds -> bounds));
  }

  boolean isClipWide() {
    return chosen.get().flatMap(mark -> transport.askOfShown(mark::isClipWide)).orElse(false);
  }

  void toggleClipWide() {
    spread(
        (mark, clip) -> isClipWide() ? mark.ownedByFrames(clip) : mark.sharedByClip(clip, frame()));
  }

  void place(UnaryOperator<BoundingBox> change) {
    edit((mark, clip) -> mark.placed(clip, frame(), change.apply(bounds().orElseThrow())));
  }

  /** A name that other frames have joins it to theirs, which is how a frame gets their mark. */
  void rename(String to) {
    Optional<Mark> renamed = chosen.get().map(mark -> new Mark(mark.kind(), to));
    boolean joins =
        !renamed.equals(chosen.get())
            && renamed
                .flatMap(mark -> editor.state().current().flatMap(mark::firstFrameIn))
                .isPresent();
    edit((mark, clip) -> mark.renamed(clip, to));
    chosen.set(renamed);
    if (joins) {
      notices.offerUndo(editor::undo, Messages.of("notice.marksJoined", to));
    }
  }

  /** An edit that gives the mark to other frames, which may have had one of their own. */
  private void spread(BiFunction<Mark, Clip, Clip> change) {
    Clip before = editor.state().current().orElseThrow();
    edit(change);
    long replaced =
        chosen.get().orElseThrow().framesChanged(before, editor.state().current().orElseThrow());
    if (replaced > 0) {
      notices.offerUndo(editor::undo, Messages.count("notice.marksReplaced", replaced));
    }
  }

  private Optional<Integer> firstFrameWithIt() {
    return chosen.get().flatMap(mark -> editor.state().current().flatMap(mark::firstFrameIn));
  }

  private int frame() {
    return transport.frame();
  }

  private Clip copied(Mark mark, Clip clip) {
    List<Integer> picked = frames.picked();
    return mark.copied(clip, frame(), picked.size() > 1 ? picked : FrameEdits.allOf(clip));
  }

  private Clip removed(Mark mark, Clip clip) {
    List<Integer> picked = frames.picked();
    return mark.removed(clip, picked.contains(frame()) ? picked : List.of(frame()));
  }

  /** Round this frame's art, or all frames' for a box that they share; a point at its centre. */
  private BoundingBox artBounds(Mark mark, Clip clip) {
    Frame frame = clip.frames().get(frame());
    Pictures pictures = editor.state().pictures();
    Rect art =
        mark.isClipWide(clip, frame) ? pictures.artBounds(clip) : pictures.artBounds(clip, frame);
    Rect area = art.isEmpty() ? FrameGeometry.fullBounds(clip, frame) : art;
    Rect centre = new Rect(area.x() + area.width() / 2, area.y() + area.height() / 2, 0, 0);
    return BoundingBox.of(mark.kind() == Mark.Kind.BOX ? area : centre);
  }

  private Action adding(String id, Mark.Kind kind, String firstName) {
    Action action = actions.add(MenuSection.MARKS, id, () -> add(id, kind, firstName));
    return action.icon(Material2AL.ADD).when(transport::hasFrames);
  }

  /** It starts on the art, so keys need nothing more; the next drag on the preview redraws it. */
  private void add(String id, Mark.Kind kind, String firstName) {
    transport.showFrame(frame());
    Mark mark = Mark.unused(kind, firstName, editor.state().current().orElseThrow());
    String label = Messages.of("action." + id);
    editor.editCurrent(label, clip -> mark.placed(clip, frame(), artBounds(mark, clip)));
    reveal(mark);
    view.drawingMark.set(true);
  }

  private void reveal(Mark mark) {
    view.stage.set(StageMode.CLIP);
    view.marks.set(true);
    view.resetTransform();
    chosen.set(Optional.of(mark));
  }

  private Action editing(String id, BiFunction<Mark, Clip, Clip> change) {
    Action action = actions.add(MenuSection.MARKS, id, () -> edit(change));
    return action.when(() -> bounds().isPresent());
  }

  private void edit(BiFunction<Mark, Clip, Clip> change) {
    view.drawingMark.set(false);
    transport.showFrame(frame());
    if (bounds().isPresent()) {
      Mark mark = chosen.get().orElseThrow();
      editor.editCurrent(Messages.of("edit.mark"), clip -> change.apply(mark, clip));
    }
  }
}
