package framewalk.ui.shell;

import framewalk.session.DocumentSession;
import framewalk.session.Program;
import framewalk.storage.UserFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.css.PseudoClass;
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
                    new Program(
                        new UserFolder(folder.resolve("home")),
                        System::nanoTime,
                        Platform::runLater),
                    stage,
                    new ScriptedChoosers()));
    run(window::show);
  }

  public void maximise() {
    run(() -> stage.setMaximized(true));
  }

  /** That of the tab that shows. */
  public DocumentSession session() {
    return window.tabs().currentDocument().orElseThrow().session;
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
    awaitChange(
        () -> window.tabs().current().orElse(null), () -> run(() -> window.open(List.of(file))));
  }

  public void closeDocument() {
    run(() -> window.tabs().current().ifPresent(window.tabs()::close));
  }

  /** Returns once the window has drawn the sheet that {@code save} writes. */
  public void awaitReload(Runnable save) {
    awaitChange(() -> session().editor().state().cutSheet().orElseThrow().picture(), save);
  }

  private void awaitChange(Supplier<Object> value, Runnable cause) {
    Object before = call(value);
    cause.run();
    await(() -> value.get() != before);
    awaitPulse();
  }

  /** Returns once the pack's first card has been painted with its art. */
  public void openPack(Path folder) {
    run(() -> window.open(List.of(folder)));
    await(
        () ->
            scene().getRoot().lookupAll(".pack-card").stream()
                .anyMatch(
                    card ->
                        card.getPseudoClassStates()
                            .contains(PseudoClass.getPseudoClass("playing"))));
    awaitPulse();
  }

  public void awaitJobs() {
    await(() -> window.tabs().current().orElseThrow().jobs().progress().isEmpty());
  }

  private void await(Supplier<Boolean> condition) {
    do {
      awaitPulse();
    } while (!call(condition));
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
