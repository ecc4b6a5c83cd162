package framewalk.formats.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.aseprite.sheet.AsepriteJsonReader;
import framewalk.image.ImageFiles;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.render.Pixels;
import framewalk.testing.Pages;
import framewalk.testing.RealData;
import framewalk.testing.Show;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that Aseprite wrote, against the pictures and the JSON that it exported from them. */
class RealAsepriteTest {
  private static List<Path> files(String folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(RealData.path("imports/" + folder))) {
      List<Path> found = all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
      assertThat(found).isNotEmpty();
      return found;
    }
  }

  private static int[] visible(Pixels pixels) {
    return Arrays.stream(pixels.argb()).map(color -> color >>> 24 == 0 ? 0 : color).toArray();
  }

  @Test
  void pagesEqualAsepritesOwnPictures() throws IOException {
    Pattern name = Pattern.compile("(.*?)(?:_(\\d\\d))?\\.png");
    for (Path png : files("ase", ".png")) {
      Matcher parts = name.matcher(png.toString());
      assertThat(parts.matches()).isTrue();
      int page = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)) - 1;

      Pixels ours = Pages.one(Path.of(parts.group(1) + ".aseprite"), page);

      // The JDK's decoder would change the values of the greyscale pictures.
      assertThat(Arrays.mismatch(visible(ours), visible(ImageFiles.read(png))))
          .as("the first pixel that differs from " + png)
          .isEqualTo(-1);
    }
  }

  @Test
  void everyFileOpensAndPlays() throws IOException {
    List<Show> shows = new ArrayList<>();
    files("ase", ".aseprite").forEach(file -> shows.add(Show.read(new AseReader(), file)));
    files("aseprite-json", ".json")
        .forEach(file -> shows.add(Show.read(new AsepriteJsonReader(), file)));

    for (Show show : shows) {
      assertThat(show.document().clips())
          .isNotEmpty()
          .allSatisfy(clip -> assertThat(show.steps(clip.name())).isNotEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "deliveryman", "kayahr", "man"})
  void aFileAgreesWithItsJson(String example) throws IOException {
    String folder = "aseprite-json/" + example;
    Show source = Show.read(new AseReader(), files(folder, ".aseprite").get(0));
    Show exported = Show.read(new AsepriteJsonReader(), files(folder, ".json").get(0));

    assertThat(source.document().clips()).hasSameSizeAs(exported.document().clips());
    for (Clip clip : exported.document().clips()) {
      assertThat(source.clip(clip.name()).mode()).isEqualTo(clip.mode());
      assertThat(source.steps(clip.name())).as(clip.name()).isEqualTo(exported.steps(clip.name()));
    }
  }

  @Test
  void slicesKeyedByFrameBecomeBoxes() throws IOException {
    Show show =
        Show.read(new AsepriteJsonReader(), files("aseprite-json/hit-boxes", ".json").get(0));

    assertThat(show.document().clips().get(0).frames().get(0).boxes()).hasSize(2);
    assertThat(show.clip("walk left").frames().get(1).boxes())
        .contains(new Box("foot-on-ground-hitbox", 30, 53, 13, 5))
        .hasSize(3);
  }
}
