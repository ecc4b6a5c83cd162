package framewalk.cli;

import framewalk.model.FramewalkException;
import framewalk.storage.UserFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code framewalk} command, which opens the window unless it is given a subcommand. */
@Command(
    name = "framewalk",
    description = "Opens sprite sheets and clip files in the window, or works on them without it.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    versionProvider = Commands.Version.class)
public final class Commands implements Runnable {
  static final int PROBLEM = 1;
  static final int WRONG_USAGE = 2;

  private final Consumer<List<Path>> window;

  @Parameters(paramLabel = "FILE", description = "Images, a folder of images, or a clip file.")
  private List<Path> files = new ArrayList<>();

  private Commands(Consumer<List<Path>> window) {
    this.window = window;
  }

  /** Runs a command line and returns its exit status. */
  public static int execute(Console console, Consumer<List<Path>> window, String... arguments) {
    CommandLine commandLine =
        new CommandLine(new Commands(window))
            .addSubcommand(new DetectCommand(console))
            .addSubcommand(new ImportCommand(console))
            .addSubcommand(new InfoCommand(console))
            .addSubcommand(new CheckCommand(console))
            .addSubcommand(new ExportCommand(console))
            .setExpandAtFiles(false)
            .setOut(console.out())
            .setErr(console.err())
            .setParameterExceptionHandler((problem, ignored) -> wrongUsage(console, problem))
            .setExecutionExceptionHandler((problem, command, parsed) -> failed(console, problem));
    try {
      return commandLine.execute(arguments);
    } catch (OutOfMemoryError e) {
      console.report(
          "there is not enough memory for this; give Java more with -Xmx, or use smaller images");
      return PROBLEM;
    } finally {
      console.out().flush();
      console.err().flush();
    }
  }

  @Override
  public void run() {
    window.accept(files);
  }

  private static int wrongUsage(Console console, ParameterException problem) {
    String command = problem.getCommandLine().getCommandSpec().qualifiedName();
    console.report(
        String.valueOf(problem.getMessage()).replaceFirst("^Error: ", "")
            + "; see `"
            + command
            + " --help`");
    return WRONG_USAGE;
  }

  private static int failed(Console console, Exception problem) {
    console.report(
        problem instanceof FramewalkException known
            ? known.getMessage()
            : UserFolder.standard().logBug(problem));
    return PROBLEM;
  }

  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Commands.class.getPackage().getImplementationVersion();
      return new String[] {
        "Framewalk " + Objects.requireNonNullElse(version, "(development build)")
      };
    }
  }
}
