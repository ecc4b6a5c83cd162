package framewalk.ui.timeline;

import framewalk.edit.DirectionVariants;
import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.session.DocumentSession;
import framewalk.session.clipboard.CopyPaste;
import framewalk.session.editor.Editor;
import framewalk.session.preview.FrameSelection;
import framewalk.session.preview.Transport;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.KeyPane;
import framewalk.ui.action.MenuSection;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.control.Notices;
import framewalk.ui.layout.ClipsPreview;
import framewalk.ui.theme.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/**
 * The Frame menu. Keys that clips use too are the frames' while some are picked or the timeline has
 * the focus.
 */
final class FrameActions {
  final Action duplicate;
  final Action reverse;
  final Action delete;
  final Action share;
  final List<Action> inContextMenu;

  private final Editor editor;
  private final Transport transport;
  private final ViewSettings view;
  private final Actions actions;
  private final Notices notices;
  private final FrameSelection frames;
  private final BooleanSupplier focused;

  FrameActions(
      DocumentSession session,
      ViewSettings view,
      Actions actions,
      Notices notices,
      BooleanSupplier focused) {
    frames = session.frames();
    editor = session.editor();
    transport = session.transport();
    this.view = view;
    this.actions = actions;
    this.notices = notices;
    this.focused = focused;
    frames.addListener(
        () -> {
          if (!frames.picked().isEmpty()) {
            actions.giveKeysTo(KeyPane.TIMELINE);
          }
        });
    duplicate =
        onPicked(MenuSection.FRAMES, "duplicate-frames", frames::duplicate)
            .keys("Shortcut+D")
            .icon(Material2AL.CONTENT_COPY);
    delete =
        onPicked(MenuSection.FRAMES, "delete-frames", frames::delete)
            .keys("Delete", "Backspace")
            .icon(Material2AL.DELETE_OUTLINE);
    reverse =
        onShown(MenuSection.FRAMES, "reverse-frames", frames::reverse)
            .keys("R")
            .icon(Material2MZ.SWAP_HORIZ);
    onPicked(
            MenuSection.FRAMES,
            "frames-earlier",
            label -> frames.move(label, frames.targets().get(0) - 1))
        .keys("Shortcut+Left");
    onPicked(MenuSection.FRAMES, "frames-later", label -> frames.move(label, frames.gapAfter() + 1))
        .keys("Shortcut+Right");
    onShown(MenuSection.TIMING, "hold-longer", label -> changeHolds(label, 1))
        .keys("Close Bracket");
    onShown(MenuSection.TIMING, "hold-shorter", label -> changeHolds(label, -1))
        .keys("Open Bracket");
    share =
        declare(MenuSection.TIMING, "share-timing", this::shareTiming)
            .icon(Material2MZ.OPEN_WITH)
            .when(
                () ->
                    editor
                        .state()
                        .current()
                        .filter(
                            clip ->
                                !DirectionVariants.of(editor.state().document(), clip).isEmpty())
                        .isPresent());
    inContextMenu =
        Stream.concat(declareClipboard(session.copyPaste()), Stream.of(duplicate, reverse, delete))
            .toList();
    declarePicking();
  }

  private Stream<Action> declareClipboard(CopyPaste clipboard) {
    Action cut =
        onPicked(
                MenuSection.FRAME_CLIPBOARD,
                "cut-frames",
                label -> {
                  clipboard.copyFrames();
                  frames.delete(label);
                })
            .keys("Shortcut+X");
    Action copy =
        onShown(MenuSection.FRAME_CLIPBOARD, "copy-frames", label -> clipboard.copyFrames())
            .keys("Shortcut+C");
    Action paste =
        declare(
                MenuSection.FRAME_CLIPBOARD,
                "paste-frames",
                label -> {
                  view.timeline.set(true);
                  clipboard.pasteFrames(label);
                })
            .keys("Shortcut+V")
            .when(() -> clipboard.canPaste(CopyPaste.Subject.FRAMES));
    return Stream.of(cut, copy, paste);
  }

  private void declarePicking() {
    onPicked(MenuSection.KEY_ONLY, "pick-all-frames", label -> frames.pickAll()).keys("Shortcut+A");
    picking("pick-frame", () -> frames.toggle(transport.frame())).keys("P");
    picking("add-previous-frame", () -> frames.extendTo(transport.frame() - 1)).keys("Shift+Left");
    picking("add-next-frame", () -> frames.extendTo(transport.frame() + 1)).keys("Shift+Right");
  }

  private Action declare(MenuSection section, String id, Consumer<String> effect) {
    return actions
        .add(section, id, () -> effect.accept(Messages.of("action." + id)))
        .in(KeyPane.TIMELINE);
  }

  private Action onPicked(MenuSection section, String id, Consumer<String> effect) {
    return declare(section, id, effect)
        .when(
            () -> !frames.picked().isEmpty() || (focused.getAsBoolean() && transport.hasFrames()));
  }

  /** Only while the timeline shows, so that a stray key changes nothing that cannot be seen. */
  private Action onShown(MenuSection section, String id, Consumer<String> effect) {
    return declare(section, id, effect).when(() -> view.timeline.get() && transport.hasFrames());
  }

  private Action picking(String id, Runnable effect) {
    return onShown(MenuSection.KEY_ONLY, id, label -> effect.run());
  }

  private void changeHolds(String label, int step) {
    frames.edit(
        label,
        (clip, targets) ->
            FrameEdits.change(
                clip,
                targets,
                frame -> frame.withHold(step > 0 ? longer(frame.hold()) : shorter(frame.hold()))));
  }

  /** By whole frame times, and below one by doubling. */
  private static double longer(double hold) {
    return hold < 1 ? Math.min(1, hold * 2) : Math.floor(hold) + 1;
  }

  private static double shorter(double hold) {
    return hold > 1 ? Math.ceil(hold) - 1 : hold < 0.25 ? hold : hold / 2;
  }

  private void shareTiming(String label) {
    Clip model = editor.state().current().orElseThrow();
    List<Clip> siblings = DirectionVariants.of(editor.state().document(), model);
    editor.edit(label, document -> DirectionVariants.shareTiming(document, model));
    Predicate<Clip> alike = clip -> clip.frames().size() == model.frames().size();
    List<Clip> unlike = siblings.stream().filter(alike.negate()).toList();
    List<Clip> losing =
        siblings.stream()
            .filter(alike)
            .filter(clip -> FrameEdits.losesEvents(clip, model))
            .toList();
    List<String> said = new ArrayList<>();
    if (!losing.isEmpty()) {
      said.add(Messages.of("notice.eventsReplaced", ClipsPreview.namesOf(losing)));
    }
    if (!unlike.isEmpty()) {
      said.add(Messages.of("notice.otherCount", ClipsPreview.namesOf(unlike)));
    }
    if (!said.isEmpty()) {
      notices.report(Notices.Kind.WARNING, String.join(" ", said));
    }
  }
}
