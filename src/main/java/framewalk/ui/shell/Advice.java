package framewalk.ui.shell;

import framewalk.edit.PathEdits;
import framewalk.model.Document;
import framewalk.session.assets.SheetImages;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.slicing.clips.CutSheet;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.files.ImageFlow;
import framewalk.ui.theme.Messages;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Keeps a bar up for each thing that is wrong with the open document, for as long as it is. */
final class Advice {
  private Advice() {}

  static void watch(Editor editor, Notices notices, ImageFlow images) {
    ObjectProperty<Document> document = new SimpleObjectProperty<>(editor.state().document());
    StrayFrames strays = new StrayFrames();
    // What went wrong before the last edit is no longer news.
    document.addListener((property, before, now) -> notices.withdrawReport());
    editor.observe(
        state -> {
          document.set(state.document());
          state.images().problems().stream()
              .findFirst()
              .ifPresentOrElse(
                  problem ->
                      notices.advise(
                          "image",
                          Notices.Kind.ERROR,
                          problem.message() + "." + othersOf(state),
                          new NoticeAction(
                              Messages.of("notice.locate"), () -> images.locate(problem.image()))),
                  () -> notices.withdraw("image"));
          adviseOnSources(state, notices, images);
          misfit(state, strays.countIn(state))
              .ifPresentOrElse(
                  text -> notices.advise("grid", Notices.Kind.WARNING, text),
                  () -> notices.withdraw("grid"));
        });
  }

  private static String othersOf(EditorState state) {
    long others =
        state.images().problems().stream().map(SheetImages.Problem::image).distinct().count() - 1;
    return others == 0 ? "" : " " + Messages.count("notice.otherImages", others);
  }

  private static void adviseOnSources(EditorState state, Notices notices, ImageFlow images) {
    Set<String> sheets = PathEdits.imagesOf(state.document());
    state.materials().problems().stream()
        // One that is also a sheet has that bar already.
        .filter(problem -> !sheets.contains(problem.file()))
        .findFirst()
        .ifPresentOrElse(
            problem ->
                notices.advise(
                    "source",
                    Notices.Kind.WARNING,
                    Messages.of("notice.source", problem.message()),
                    new NoticeAction(
                        Messages.of("notice.locate"), () -> images.locate(problem.file()))),
            () -> notices.withdraw("source"));
    if (state.mergeWarnings().isEmpty()) {
      notices.withdraw("merge");
    } else {
      notices.advise("merge", Notices.Kind.WARNING, state.mergeWarnings().get(0) + ".");
    }
  }

  private static Optional<String> misfit(EditorState state, long outside) {
    return outside > 0
        ? Optional.of(Messages.count("notice.outside", outside))
        : state.cutSheet().flatMap(CutSheet::leftoverArt).map(Messages::sentence);
  }
}
