package framewalk.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The {@code .dmg}. It is not signed with a developer's certificate. */
final class MacInstaller {
  private MacInstaller() {}

  static void make(Build build, Payload payload) throws IOException {
    payload.archiveRuntimeClasses(build);
    Build.copy(Build.SOURCES.resolve("macos/framewalk"), payload.app().resolve("bin/framewalk"));
    Path resources = build.folder("resources");
    // jpackage refuses a version that starts with 0 here, so the version goes in by this file.
    Build.fill(
        "macos/Info.plist",
        Map.of("VERSION", build.version(), "EXTENSIONS", FileTypes.lines("<string>%s</string>")),
        resources.resolve("Info.plist"));

    Path folder = build.folder("dmg");
    payload
        .jpackage("Framewalk")
        .with("--type", "dmg", "--mac-package-identifier", "framewalk.Framewalk")
        .with("--icon", Icons.writeIcns(build.work().resolve("framewalk.icns")))
        .with("--resource-dir", resources, "--dest", folder)
        .run();
    build.deliver(folder, build.fileName("macos", "dmg"));
  }
}
