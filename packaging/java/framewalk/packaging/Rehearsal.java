package framewalk.packaging;

import framewalk.Main;
import framewalk.cli.Commands;
import framewalk.cli.Console;
import framewalk.session.handover.HandOver;
import framewalk.session.handover.Inbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Uses the program on its trimmed runtime, to learn which classes it loads. */
public final class Rehearsal {
  private static final int COMMAND_FAILED = 70;
  private static final int QUIET_SECONDS = 4;
  private static final String SHEET = "assets/sample/walker.png";
  private static final String CLIPS = "assets/sample/walker.clips.json";

  private Rehearsal() {}

  static void listClasses(Build build, Payload payload) throws IOException {
    Path folder = build.folder("rehearsal");
    Path loaded = folder.resolve("loaded.list");
    Path ownClasses = Path.of("target/packaging-classes");
    boolean borrowDisplay = System.getenv("DISPLAY") == null && Command.isOnPath("xvfb-run");
    int status =
        (borrowDisplay ? Command.of("xvfb-run", "--auto-servernum") : Command.of())
            .with(payload.java(), "-XX:DumpLoadedClassList=" + loaded)
            .withAll(payload.jvmOptions())
            .with("-Djava.library.path=" + payload.app())
            .with("-cp", payload.jar() + File.pathSeparator + ownClasses)
            .with(Rehearsal.class.getName(), folder, loaded)
            .environment(Map.of("FRAMEWALK_HOME", folder.resolve("home").toString()))
            .outputTo(folder.resolve("output.log"))
            .status();
    if (status == COMMAND_FAILED || !Files.exists(loaded)) {
      throw new IOException("the program does not run on its trimmed runtime; see " + folder);
    }
    if (status != 0) {
      System.out.println(
          "The window did not open, so it will start more slowly once installed."
              + " Build on a desktop, or with xvfb-run installed.");
    }
    List<String> classes = Files.readAllLines(loaded);
    classes.removeIf(line -> line.contains("framewalk/packaging/"));
    Files.write(payload.classList(), classes);
  }

  /** Takes a folder to write into, and the list that this JVM is writing. */
  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    String out = arguments[0];
    run("--version");
    run("info", CLIPS);
    run("info", SHEET);
    run("detect", SHEET);
    run("check", CLIPS);
    run("import", SHEET, "-o", out + "/imported.clips.json");
    for (String format : List.of("gif", "frames", "godot", "phaser", "libgdx")) {
      run("export", CLIPS, "--format", format, "-o", out + "/" + format);
    }
    run("info", out + "/godot/walker.tres");
    handOverToItself();
    haltWhenUnchanged(new File(arguments[1]));
    Main.main(new String[] {SHEET});
  }

  private static void run(String... command) {
    if (Commands.execute(Console.standard(), files -> {}, command) != 0) {
      System.exit(COMMAND_FAILED);
    }
  }

  /** Plays both a running window and a second start. */
  private static void handOverToItself() {
    try (Inbox inbox = HandOver.standard().listen()) {
      inbox.deliverTo(Runnable::run, delivery -> delivery.taken().run());
      HandOver.standard().offer(List.of(Path.of(SHEET))).ifPresent(Inbox::close);
    }
  }

  /** Once no more classes are loaded, the sheet is open and playing. */
  private static void haltWhenUnchanged(File list) {
    AtomicLong length = new AtomicLong();
    Runnable look =
        () -> {
          if (length.getAndSet(list.length()) == length.get()) {
            Runtime.getRuntime().halt(0);
          }
        };
    Executors.newSingleThreadScheduledExecutor()
        .scheduleWithFixedDelay(look, 0, QUIET_SECONDS, TimeUnit.SECONDS);
  }
}
