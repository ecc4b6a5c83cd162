package framewalk;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaManualTest {
  @Test
  void theExampleCompilesAndDrawsTheFrameThatItSays(@TempDir Path folder) throws Exception {
    String example =
        Files.readString(Path.of("docs/java.md")).split("```java\n")[1].split("```")[0];
    Path source = Files.writeString(folder.resolve("Example.java"), example);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    source.toString()))
        .isZero();

    Path output = folder.resolve("walk.png");
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      String[] arguments = {"assets/sample/walker.clips.json", output.toString()};
      loader
          .loadClass("Example")
          .getMethod("main", String[].class)
          .invoke(null, (Object) arguments);
    }

    Pixels thirdFrame = Art.read(Path.of("assets/sample/walker.png")).crop(new Rect(64, 0, 32, 48));
    assertThat(Art.read(output).crop(new Rect(32 - 16, 56 - 45, 32, 48)).argb())
        .isEqualTo(thirdFrame.argb());
  }
}
