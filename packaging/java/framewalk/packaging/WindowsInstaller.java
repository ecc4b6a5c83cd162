package framewalk.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The {@code .msi}, which installs for one user and so needs no administrator. */
final class WindowsInstaller {
  /** Never change it: it is how a new version finds the old one to replace. */
  private static final String UPGRADE_CODE = "14912515-4662-4a3b-b887-0709b30a4e39";

  /** jpackage's own file associations would make Framewalk the default for each type. */
  private static final String OPEN_WITH =
      "<RegistryValue Root='HKCU' Key='Software\\Classes\\.%s\\OpenWithProgids'"
          + " Name='Framewalk.File' Type='string' Value=''/>";

  private WindowsInstaller() {}

  static void make(Build build, Payload payload) throws IOException {
    payload.archiveRuntimeClasses(build);
    Path sources = Build.SOURCES.resolve("windows");
    Build.copy(sources.resolve("framewalk.cmd"), payload.app().resolve("bin/framewalk.cmd"));
    Path resources = build.folder("resources");
    Build.fill(
        "windows/main.wxs",
        Map.of("OPEN_WITH", FileTypes.lines(OPEN_WITH)),
        resources.resolve("main.wxs"));

    Path folder = build.folder("msi");
    payload
        .jpackage("Framewalk")
        .with("--type", "msi", "--app-version", build.version(), "--resource-dir", resources)
        .with("--icon", Icons.writeIco(build.work().resolve("framewalk.ico")))
        .with("--add-launcher", "framewalk-console=" + sources.resolve("console.properties"))
        .with("--win-per-user-install", "--win-upgrade-uuid", UPGRADE_CODE)
        .with("--dest", folder)
        .run();
    build.deliver(folder, build.fileName("windows", "msi"));
  }
}
