package framewalk.ui.export;

import framewalk.edit.PathEdits;
import framewalk.ui.files.Questions;
import framewalk.ui.kit.Choice;
import framewalk.ui.kit.Words;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.stage.Window;

/** Asks before an export replaces a clip file or a scene that the user made. */
final class ReplaceQuestion {
  private ReplaceQuestion() {}

  /** Enter takes the safe choice, since Enter also started the export. */
  static void ask(Window owner, Path file, Runnable exportElsewhere, Consumer<Path> replace) {
    Questions.ask(
        owner,
        Words.of("ask.handMade", String.valueOf(file.getFileName())),
        Words.of("ask.handMadeDetail", PathEdits.folderOf(file).toString()),
        new Choice(Words.of("ask.exportElsewhere"), exportElsewhere),
        new Choice(Words.of("ask.replaceIt"), () -> replace.accept(file)));
  }
}
