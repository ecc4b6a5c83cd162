package framewalk.ui.shell;

import framewalk.files.FileProblems;
import framewalk.model.FramewalkException;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.lab.WalkLab;
import framewalk.session.preview.FrameSelection;
import framewalk.session.preview.Transport;
import framewalk.session.recovery.Recovery;
import framewalk.storage.Preferences;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import framewalk.ui.action.Actions;
import framewalk.ui.action.KeyDispatcher;
import framewalk.ui.action.KeyPane;
import framewalk.ui.canvas.SpaceBar;
import framewalk.ui.canvas.Ticker;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.clips.ClipListPane;
import framewalk.ui.control.Cards;
import framewalk.ui.control.FileDrops;
import framewalk.ui.control.Notices;
import framewalk.ui.export.ExportFlow;
import framewalk.ui.files.Choosers;
import framewalk.ui.files.DiskFlow;
import framewalk.ui.files.ImageFlow;
import framewalk.ui.files.OpenFlow;
import framewalk.ui.files.Opening;
import framewalk.ui.files.ReloadNotices;
import framewalk.ui.files.SaveFlow;
import framewalk.ui.inspector.InspectorPane;
import framewalk.ui.kit.Workbench;
import framewalk.ui.layout.LayoutActions;
import framewalk.ui.preview.PreviewPane;
import framewalk.ui.sheet.SheetPane;
import framewalk.ui.theme.Messages;
import framewalk.ui.theme.Theme;
import framewalk.ui.theme.ThemeColors;
import framewalk.ui.timeline.TimelinePane;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Puts the panes together round one editor. */
public final class EditorWindow {
  private final Stage stage;
  private final UserFolder home;
  private final Workbench bench;
  private final OpenFlow files;
  private final SaveFlow saving;
  private final Recovery recovery;
  private final DiskFlow disk;
  private final WindowMemory memory;

  public EditorWindow(Stage stage, UserFolder home, Choosers choosers, LongSupplier nanoClock) {
    this.stage = stage;
    this.home = home;
    bench = workbench(Preferences.load(home.preferences()), nanoClock, failure -> report(failure));
    Theme.install(bench.view().lightTheme);
    saving = new SaveFlow(bench, stage, choosers, home);
    files = new OpenFlow(bench, saving, choosers, home);
    ImageFlow images = new ImageFlow(bench, choosers);
    recovery = new Recovery(bench.editor(), bench.jobs(), home, nanoClock);
    disk =
        new DiskFlow(bench, files, saving, recovery, new ReloadNotices(bench, images, nanoClock));
    memory = new WindowMemory(stage, bench.preferences());

    // A shared key that the last used pane cannot use goes to a box, frames, cells, then clips.
    PreviewPane preview = new PreviewPane(bench, images);
    LayoutActions layouts = new LayoutActions(bench, saving, home);
    InspectorPane inspector = new InspectorPane(bench, images, layouts.layout);
    TimelinePane timeline = new TimelinePane(bench);
    SheetPane sheet = new SheetPane(bench, timeline.dropTarget());
    ClipListPane clips = new ClipListPane(bench, sheet.newClip(), layouts.directions);
    bench.actions().giveKeysOnUse(KeyPane.PREVIEW, preview.node());
    bench.actions().giveKeysOnUse(KeyPane.TIMELINE, timeline.node());
    bench.actions().giveKeysOnUse(KeyPane.SHEET, sheet.node());
    bench.actions().giveKeysOnUse(KeyPane.CLIPS, clips.node());
    BorderPane middle = new BorderPane(preview.node());
    Node panes =
        memory.arrange(clips.node(), middle, sheet.node(), timeline.node(), inspector.node());
    WindowActions actions = new WindowActions(bench, files, saving, this::quit);
    new ExportFlow(bench, stage, choosers, saving).declareActions();
    actions.declareZoom(preview::viewport, sheet.viewport());
    BorderPane welcome = new BorderPane(new WelcomePane(bench, files, actions).node());
    Advice.watch(bench, images);

    StackPane centre = new StackPane(welcome, bench.palette().node());
    BorderPane root = new BorderPane(centre);
    root.setTop(Menus.of(bench, files));
    root.setBottom(new StatusLine(bench).node());
    BooleanProperty open = new SimpleBooleanProperty();
    // What is not in the scene needs no styles and no skins, which are most of a start's time.
    open.subscribe(
        isOpen -> {
          centre.getChildren().set(0, isOpen ? panes : welcome);
          // Over the preview alone, so that a bar never moves a field from under the pointer.
          (isOpen ? welcome : middle).setTop(null);
          (isOpen ? middle : welcome).setTop(bench.notices().node());
        });
    bench.observe(
        state -> {
          open.set(state.isOpen());
          stage.setTitle(titleOf(state));
          bench.actions().refresh();
        });
    setScene(root);
  }

  private static Workbench workbench(
      Preferences preferences, LongSupplier nanoClock, Consumer<Throwable> failures) {
    ThreadFactory daemons =
        work -> {
          Thread thread = new Thread(work, "framewalk-background");
          thread.setDaemon(true);
          return thread;
        };
    Jobs jobs =
        new Jobs(
            Executors.newCachedThreadPool(daemons),
            Executors.newSingleThreadExecutor(daemons),
            Platform::runLater,
            failures);
    Editor editor = new Editor(jobs);
    Transport transport = new Transport(editor);
    return new Workbench(
        editor,
        transport,
        new FrameSelection(editor, transport),
        new WalkLab(editor, transport, jobs),
        jobs,
        new Ticker(transport, nanoClock),
        new Actions(),
        new Notices(),
        new Cards(),
        new ViewSettings(preferences),
        new ThemeColors(),
        new SpaceBar(),
        preferences);
  }

  private void setScene(Parent root) {
    Scene scene = new Scene(root);
    stage.setScene(scene);
    Stream.of(16, 32, 48, 128).map(Theme::icon).forEach(stage.getIcons()::add);
    Theme.follow(bench.view().lightTheme, scene);
    KeyDispatcher.install(scene, bench.actions(), bench.spaceBar());
    bench
        .ticker()
        .restWhile(
            stage
                .iconifiedProperty()
                .and(bench.view().floating.not())
                .or(stage.showingProperty().not()));
    stage.setOnHidden(
        event -> {
          bench.view().floating.set(false);
          disk.stop();
        });
    stage.focusedProperty().subscribe(focused -> bench.editor().expectChangedFiles());
    FileDrops.accept(root, files::open);
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit();
        });
  }

  private static String titleOf(EditorState state) {
    String app = Messages.of("app.name");
    return state.isOpen() ? state.fileName() + (state.isDirty() ? " •" : "") + " – " + app : app;
  }

  public void show() {
    memory.show();
    disk.start();
  }

  public void open(List<Path> paths) {
    files.open(paths);
  }

  void open(Opening opening) {
    files.open(opening);
  }

  /** What the panes share, for tests to look at. */
  Workbench bench() {
    return bench;
  }

  /** Shows a failure in a bar. The document is kept whatever it is. */
  void report(Throwable failure) {
    if (failure instanceof FramewalkException problem) {
      bench.notices().report(Notices.Kind.ERROR, problem.getMessage() + ".");
    } else if (FileProblems.isOutOfMemory(failure)) {
      bench.notices().report(Notices.Kind.ERROR, Messages.of("notice.outOfMemory"));
    } else {
      bench
          .jobs()
          .quietly(
              () -> home.logBug(failure),
              where -> bench.notices().report(Notices.Kind.ERROR, Messages.of("notice.bug", where)),
              () -> {});
    }
  }

  /** Closes through the queue of writes, so that a save still under way lands first. */
  private void quit() {
    saving.whenNothingIsLost(
        () -> {
          memory.remember();
          disk.stop();
          bench.jobs().cancel();
          recovery.finish();
          bench.jobs().write(bench.preferences()::save, stage::close);
        });
  }
}
