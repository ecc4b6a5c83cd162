package framewalk.packaging;

import java.io.IOException;
import java.nio.file.Path;

/** Builds this system's installers from the runnable jar, into {@code target/installers}. */
public final class Installers {
  private Installers() {}

  /** Takes the version and the jar. Runs in the project's root, with the jar's libraries. */
  public static void main(String[] arguments) throws IOException {
    Build build = Build.afresh(arguments[0]);
    Payload payload = Payload.prepare(build, Path.of(arguments[1]));
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      WindowsInstaller.make(build, payload);
    } else if (system.startsWith("Mac")) {
      MacInstaller.make(build, payload);
    } else {
      LinuxInstallers.make(build, payload);
    }
  }
}
