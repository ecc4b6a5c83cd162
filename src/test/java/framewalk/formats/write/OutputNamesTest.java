package framewalk.formats.write;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OutputNamesTest {
  @Test
  void aLongNameIsCutBetweenCharactersToFitAFileSystem() {
    assertThat(new OutputNames().claim("a" + "🙂".repeat(100))).isEqualTo("a" + "🙂".repeat(54));
  }

  @Test
  void namesThatOnlyAFileSystemConfusesAreToldApart() {
    OutputNames names = new OutputNames();
    assertThat(names.claim("\u00e9")).isEqualTo("\u00e9");
    assertThat(names.claim("E\u0301")).isEqualTo("E\u0301-2");
  }
}
