package framewalk.ui.files;

import framewalk.model.FramewalkException;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Files that began to be read before there was a window to show them. */
public record Opening(List<Path> files, CompletableFuture<LoadedDocument> result) {
  public static Opening begin(List<Path> files) {
    return new Opening(
        files,
        CompletableFuture.supplyAsync(
            () -> read(files),
            work -> {
              Thread thread = new Thread(work, "framewalk-opening");
              thread.setDaemon(true);
              thread.start();
            }));
  }

  /** As the window opens files. Slow. */
  static LoadedDocument read(List<Path> files) {
    return Opener.open(files, SheetOptions.AUTO);
  }

  Optional<LoadedDocument> ready() {
    return result.isDone() && !result.isCompletedExceptionally()
        ? Optional.of(result.join())
        : Optional.empty();
  }

  LoadedDocument await() {
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof FramewalkException refusal ? refusal : e;
    }
  }
}
