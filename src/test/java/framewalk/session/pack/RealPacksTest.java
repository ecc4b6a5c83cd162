package framewalk.session.pack;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.RealData;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The cards of real packs, against model-labelled readings of them. */
class RealPacksTest {
  private static List<PackEntry> scan(String pack) {
    return PackScan.readAll(RealData.path("packs/" + pack));
  }

  private static List<String> names(List<PackEntry> entries, PackEntry.Kind kind) {
    return entries.stream().filter(entry -> entry.kind() == kind).map(PackEntry::toString).toList();
  }

  @Test
  void aFolderOfStripsIsOneCard() {
    List<PackEntry> entries = scan("xna-platformer");
    assertThat(names(entries, PackEntry.Kind.ANIMATED))
        .containsExactly("MonsterA", "MonsterB", "MonsterC", "MonsterD", "Player");
    assertThat(names(entries, PackEntry.Kind.STILL)).containsExactly("Gem", "VirtualControlArrow");
  }

  @Test
  void aFolderOfFoldersOfFramesIsOneCard() {
    List<PackEntry> entries = scan("coin-dash");
    assertThat(names(entries, PackEntry.Kind.ANIMATED))
        .containsExactlyInAnyOrder("coin", "player", "pow");
    assertThat(names(entries, PackEntry.Kind.STILL)).containsExactly("cactus", "grass");
  }

  @Test
  void aSheetThatRepeatsTheStripsAddsNoClip() {
    assertThat(scan("brawler"))
        .singleElement()
        .satisfies(
            entry -> {
              assertThat(entry.name()).isEqualTo("warrior");
              assertThat(entry.clipNames()).hasSize(9).startsWith("Idle");
              assertThat(entry.files()).hasSize(10);
            });
  }

  @Test
  void everyEffectMovesAndNoPartOfTheHudDoes() {
    assertThat(names(scan("prehistoric"), PackEntry.Kind.ANIMATED))
        .contains("fx/effects/1", "fx/effects/2", "fx/effects/3", "fx/effects/4", "monsters/bat-1")
        .noneMatch(name -> name.startsWith("hud/"));
  }

  @Test
  void animationsThatAreStoredSeveralTimesAreListedOnce() {
    assertThat(scan("rpg-battle"))
        .hasSize(5)
        .allSatisfy(entry -> assertThat(entry.clipNames()).hasSize(4));
  }
}
