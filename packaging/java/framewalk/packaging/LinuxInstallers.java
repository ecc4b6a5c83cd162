package framewalk.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;

/** The portable archive and the Debian package, which hold the same folder. */
final class LinuxInstallers {
  private static final Path SOURCES = Build.SOURCES.resolve("linux");

  private LinuxInstallers() {}

  static void make(Build build, Payload payload) throws IOException {
    Path image = image(build, payload);

    Path archive = build.folder("archive");
    Command.of("tar", "--create", "--gzip", "--owner=0", "--group=0")
        .with("--file", archive.resolve("archive"), "-C", image.getParent(), image.getFileName())
        .run();
    build.deliver(archive, build.fileName("linux", "tar.gz"));

    if (Command.isOnPath("dpkg-deb") && Command.isOnPath("fakeroot")) {
      addDesktopFiles(image.resolve("lib/share"));
      deb(build, image);
    } else {
      System.out.println("No .deb was built: that takes dpkg-deb and fakeroot.");
    }
  }

  private static Path image(Build build, Payload payload) throws IOException {
    Path folder = build.folder("image");
    payload
        .jpackage("framewalk")
        .with("--type", "app-image", "--app-version", build.version())
        .with("--icon", Icons.png(256), "--dest", folder)
        .run();
    Path image = folder.resolve("framewalk");

    // jpackage's launcher asks dpkg about itself at every start, which takes longer than a command.
    for (String part : List.of("bin/framewalk", "lib/libapplauncher.so", "lib/app/framewalk.cfg")) {
      Files.deleteIfExists(image.resolve(part));
    }
    addScript("framewalk", image.resolve("bin"));
    addScript("archive-classes", image.resolve("lib"));
    Build.copy(Build.SOURCES.resolve("jvm.options"), image.resolve("lib/app/jvm.options"));
    Build.copy(SOURCES.resolve("command.options"), image.resolve("lib/app/command.options"));
    return image;
  }

  private static void addScript(String name, Path folder) throws IOException {
    Path script = Files.copy(SOURCES.resolve(name), folder.resolve(name));
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  /** The package links each of these into {@code /usr/share} when it is installed. */
  private static void addDesktopFiles(Path share) throws IOException {
    Build.copy(SOURCES.resolve("share"), share);
    String openWith = "applications/zz-framewalk-open-with.desktop";
    Build.fill(
        "linux/share/" + openWith, Map.of("TYPES", FileTypes.mimeTypes()), share.resolve(openWith));
    for (int size : Icons.SIZES) {
      String icon = "icons/hicolor/%dx%d/apps/framewalk.png".formatted(size, size);
      Build.copy(Icons.png(size), share.resolve(icon));
    }
  }

  private static void deb(Build build, Path image) throws IOException {
    Path folder = build.folder("deb");
    Command.jdk("jpackage")
        .with("--type", "deb", "--name", "framewalk", "--app-version", build.version())
        .with("--app-image", image, "--resource-dir", SOURCES.resolve("deb"))
        .with("--linux-package-deps", dependencies(image.resolve("lib/runtime")), "--dest", folder)
        // Ubuntu's dpkg would choose zstd, which Debian 11 cannot read.
        .environment(Map.of("DPKG_DEB_COMPRESSOR_TYPE", "xz", "DPKG_DEB_COMPRESSOR_LEVEL", "2"))
        .run();
    build.deliver(folder, build.fileName("linux", "deb"));
  }

  /**
   * Only what is used directly. jpackage's own list holds all that GTK needs on the system that
   * built it, which would tie the package to one release of one distribution.
   */
  private static String dependencies(Path runtime) throws IOException {
    String always = "libstdc++6, zlib1g, liblcms2-2, libgtk-3-0, libxtst6, fonts-dejavu-core";
    // Debian's JDK uses a JPEG library that Ubuntu has, but does not install with GTK.
    String decoder = Files.readString(runtime.resolve("lib/libjavajpeg.so"), ISO_8859_1);
    return decoder.contains("libjpeg.so.62") ? always + ", libjpeg62-turbo | libjpeg62" : always;
  }
}
