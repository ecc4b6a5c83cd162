package framewalk.ui.files;

import static java.util.Objects.requireNonNull;

import framewalk.clipfile.ClipFile;
import framewalk.model.FramewalkException;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Files that began to be read before there was a window to show them. */
public record Opening(List<Path> files, CompletableFuture<LoadedDocument> result) {
  private static final long READY_MILLIS = 400;

  /** Each clip file is a document, and all other files make one together. */
  public static List<List<Path>> documentsIn(List<Path> files) {
    Map<Boolean, List<Path>> byKind =
        files.stream()
            .collect(
                Collectors.partitioningBy(
                    file -> file.toString().toLowerCase(Locale.ROOT).endsWith(ClipFile.SUFFIX)));
    return Stream.concat(
            Stream.of(requireNonNull(byKind.get(false))),
            requireNonNull(byKind.get(true)).stream().map(List::of))
        .filter(each -> !each.isEmpty())
        .toList();
  }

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
  public static LoadedDocument read(List<Path> files) {
    return Opener.open(files, SheetOptions.AUTO);
  }

  /** Waits a moment for it, which is quicker than showing the welcome and then the panes. */
  public Optional<LoadedDocument> ready() {
    return result
        .thenApply(Optional::of)
        .exceptionally(failure -> Optional.empty())
        .completeOnTimeout(Optional.empty(), READY_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }

  public LoadedDocument await() {
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof FramewalkException refusal ? refusal : e;
    }
  }
}
