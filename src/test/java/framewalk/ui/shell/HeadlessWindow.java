package framewalk.ui.shell;

import framewalk.session.editor.EditorState;
import framewalk.storage.UserFolder;
import framewalk.ui.kit.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/**
 * The real window on a headless 1920×1080 screen, for benchmarks. Each call waits for its effect.
 */
public final class HeadlessWindow implements AutoCloseable {
  private final EditorWindow window;
  private final Stage stage;

  public HeadlessWindow(Path folder) {
    Map.of(
            "glass.platform",
            "Monocle",
            "monocle.platform",
            "Headless",
            "prism.order",
            "sw",
            "headless.geometry",
            "1920x1080-32")
        .forEach(System::setProperty);
    Platform.startup(() -> {});
    stage = call(Stage::new);
    window =
        call(
            () ->
                new EditorWindow(
                    stage,
                    new UserFolder(folder.resolve("home")),
                    new ScriptedChoosers(),
                    System::nanoTime));
    run(window::show);
  }

  public void maximise() {
    run(() -> stage.setMaximized(true));
  }

  public Workbench bench() {
    return window.bench();
  }

  public Scene scene() {
    return stage.getScene();
  }

  public <T> T call(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater).join();
  }

  public void run(Runnable work) {
    CompletableFuture.runAsync(work, Platform::runLater).join();
  }

  public void open(Path file) {
    awaitChange(EditorState::origin, () -> run(() -> window.open(List.of(file))));
  }

  public void closeDocument() {
    run(bench().editor()::close);
  }

  /** Returns once the window has drawn the sheet that {@code save} writes. */
  public void awaitReload(Runnable save) {
    awaitChange(state -> state.cutSheet().orElseThrow().picture(), save);
  }

  private void awaitChange(Function<EditorState, Object> value, Runnable cause) {
    Object before = call(() -> value.apply(bench().state()));
    cause.run();
    do {
      awaitPulse();
    } while (call(() -> value.apply(bench().state())) == before);
    awaitPulse();
  }

  /** Returns once the next pulse has laid out and painted the views. */
  public void awaitPulse() {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runnable listener = () -> done.complete(true);
    run(
        () -> {
          scene().addPostLayoutPulseListener(listener);
          Platform.requestNextPulse();
        });
    done.join();
    run(() -> scene().removePostLayoutPulseListener(listener));
  }

  @Override
  public void close() {
    Platform.exit();
  }
}
