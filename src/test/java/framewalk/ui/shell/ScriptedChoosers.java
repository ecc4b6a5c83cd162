package framewalk.ui.shell;

import framewalk.ui.files.Choosers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Answers file dialogs from a queue, and cancels when it is empty. */
final class ScriptedChoosers implements Choosers {
  private final Queue<Path> answers = new ConcurrentLinkedQueue<>();

  void willChoose(Path path) {
    answers.add(path);
  }

  @Override
  public List<Path> filesToOpen(String title, Path folder, Kind kind) {
    return folder(title, folder).stream().toList();
  }

  @Override
  public Optional<Path> folder(String title, Path folder) {
    return Optional.ofNullable(answers.poll());
  }

  @Override
  public Optional<Path> fileToSave(String title, Path suggestion) {
    return folder(title, suggestion);
  }
}
