package framewalk.clipfile;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Heading;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeadingKeyTest {
  private static Clip read(String keys) {
    return ClipFile.parse(
            "{\"format\": \"framewalk\", \"version\": 1, \"sheets\": [], \"clips\": [{\"name\": \"a\", \"frames\": [], "
                + keys.replace('\'', '"')
                + "}]}")
        .clips()
        .get(0);
  }

  private static String written(Clip clip) {
    return ClipFile.format(Document.of(List.of(), List.of(clip))).replace('"', '\'');
  }

  @Test
  void onlyADiagonalIsWrittenAndItsSideIsTheFacing() {
    Clip plain = read("'facing': 'up'");
    Clip diagonal = plain.withHeading(Heading.UP_LEFT);

    assertThat(written(diagonal)).contains("'facing': 'left'", "'heading': 'up_left'");
    assertThat(written(diagonal.withHeading(Heading.UP)))
        .isEqualTo(written(plain))
        .doesNotContain("heading");
    assertThat(read("'facing': 'right', 'heading': 'down_right'").heading())
        .isEqualTo(Heading.DOWN_RIGHT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"270", "'north'", "'up'", "''", "null"})
  void aStudiosOwnValueIsKeptWhateverIsSet(String value) {
    Clip clip = read("'facing': 'left', 'heading': " + value);
    assertThat(clip.heading()).isEqualTo(Heading.LEFT);
    assertThat(written(clip.withHeading(Heading.UP_RIGHT)))
        .contains("'facing': 'right'", "'heading': " + value);
    assertThat(written(clip.withHeading(null))).contains("'heading': " + value);
  }

  @Test
  void theFacingWinsIfAnOlderVersionHasChangedIt() {
    assertThat(read("'facing': 'up', 'heading': 'down_left'").heading()).isEqualTo(Heading.UP);
  }
}
