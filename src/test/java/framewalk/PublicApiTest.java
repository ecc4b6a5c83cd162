package framewalk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A program written against a release of the core keeps working. */
class PublicApiTest {
  private static final Path RELEASED = Path.of("src/test/resources/framewalk/released-api.txt");

  /** A release that adds to the API copies this file over {@link #RELEASED}. */
  private static final Path CURRENT = Path.of("target/api.txt");

  @Test
  void theCoreHasAllThatWasReleased() throws IOException {
    List<String> current =
        ApiListing.ofPackages(
            "framewalk.model", "framewalk.playback", "framewalk.render", "framewalk.clipfile");
    Files.write(CURRENT, current);

    List<String> lost = new ArrayList<>(Files.readAllLines(RELEASED));
    assertThat(lost).isNotEmpty();
    lost.removeAll(current);

    assertThat(lost).as("released, and now removed or changed; compare with " + CURRENT).isEmpty();
  }
}
