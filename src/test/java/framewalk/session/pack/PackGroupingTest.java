package framewalk.session.pack;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import org.junit.jupiter.api.Test;

/** The ways in which artists lay their packs out. */
class PackGroupingTest extends PackFixture {
  @Test
  void aPrefixOrASuffixTellsCharactersApart() {
    pack()
        .strips(1, "a/Imp_Idle.png", "a/Imp_Run.png", "b/idle_imp.png", "b/run_imp.png")
        .strips(2, "a/Ogre_Idle.png", "a/Ogre_Run.png", "b/idle_ogre.png", "b/run_ogre.png")
        .strips(3, "a/batidle.png", "a/bathit.png");

    assertThat(cards())
        .containsExactlyInAnyOrder(
            "a/Imp: Idle Run",
            "a/Ogre: Idle Run",
            "a/bat: idle hit",
            "b/imp: idle run",
            "b/ogre: idle run");
  }

  @Test
  void numberedFoldersUnderTwoNamesStayApart() {
    pack()
        .strips(1, "Elf/1/Idle.png", "Elf/2/Idle.png")
        .strips(2, "Orc/1/Idle.png", "Orc/2/Idle.png");

    assertThat(cards())
        .containsExactly(
            "Elf/Elf 1: Idle", "Elf/Elf 2: Idle", "Orc/Orc 1: Idle", "Orc/Orc 2: Idle");
  }

  @Test
  void aFolderNamedLikeAnActionIsAThingIfItHoldsActions() {
    pack()
        .strips(1, "Flags/Start/Idle.png", "Flags/Start/Hit.png", "Death Knight/Idle.png")
        .strips(2, "Flags/End/Idle.png", "Flags/End/Hit.png", "Flying Eye/Idle.png");

    assertThat(cards())
        .containsExactly(
            "Death Knight: Idle",
            "Flags/Flags End: Idle Hit",
            "Flags/Flags Start: Idle Hit",
            "Flying Eye: Idle");
  }

  @Test
  void aFolderNamedLikeAnActionIsAThingIfItHoldsOnlyWrappers() {
    pack()
        .strips(1, "Lord of Death/Sprites/Idle.png", "Lord of Death/Sprites/Run.png")
        .strips(2, "Imp/Idle.png");

    assertThat(cards()).containsExactly("Imp: Idle", "Lord of Death: Idle Run");
  }

  @Test
  void numbersThatOrderTheFoldersAreNoPartOfTheClipsNames() {
    pack().frames(1, "Imp/1-Idle/#.png", "Imp/2-Run/#.png", "Imp/3-Sneeze/#.png");

    assertThat(cards()).containsExactly("Imp: Idle Run Sneeze");
  }

  @Test
  void copiesWithAShadowOrAsFramesAreListedOnce() {
    pack()
        .strips(1, "Imp/Sheets/Idle.png", "Imp/Sheets/Run.png", "Imp/With shadow/Idle.png")
        .frames(1, "Imp/PNG/Idle/#.png");

    assertThat(cards()).containsExactly("Imp: Idle Run");
  }

  @Test
  void aProjectileIsACardOfItsOwnAndAnUnknownActionIsNot() {
    pack()
        .strips(1, "Imp/Idle.png", "Imp/Run.png", "Imp/Door In.png")
        .effects(2, "Imp/Fireball.png");

    assertThat(cards())
        .containsExactlyInAnyOrder("Imp: Idle Run Door In", "Imp Fireball: Imp Fireball");
  }

  @Test
  void oneArmedActionJoinsItsCharacter() {
    pack()
        .strips(
            1, "Imp/Hero Idle.png", "Imp/Hero Run.png", "Imp/Hero Hit.png", "Imp/Hero Axe Run.png");

    assertThat(cards()).containsExactly("Imp: Idle Hit Run Axe Run");
  }

  @Test
  void unknownWordsAreOneCharacterOnlyIfTheyShowOneFigure() {
    pack()
        .strips(1, "Gnom/warten.png", "Gnom/rennen.png", "Tiere/Hund.png")
        .strips(2, "Tiere/Katze.png");

    assertThat(cards())
        .containsExactly("Gnom: rennen warten", "Tiere/Hund: Hund", "Tiere/Katze: Katze");
  }

  @Test
  void aLoneActionAmongPickupsDoesNotTakeTheFoldersName() {
    pack()
        .effects(1, "Fruits/Apple.png")
        .effects(2, "Fruits/Kiwi.png")
        .strips(3, "Fruits/Collected.png");

    assertThat(entry("Collected").folder()).isEqualTo("Fruits");
  }

  @Test
  void framesThatAreNotAlikeMoveOnlyAsAnEffect() {
    Pixels strip = new Pixels(192, 32);
    for (int i = 0; i < 6; i++) {
      int size = 6 + 4 * i;
      strip.fill(new Rect(32 * i + 16 - size / 2, 14, size, 4), 0xff0000ff + 0x2a1500 * i);
      strip.fill(new Rect(32 * i + 14, 16 - size / 2, 4, size), 0xff0000ff + 0x2a1500 * i);
    }
    pack().pictures(strip, "fx/pop.png", "loot/gems.png");

    assertThat(cards()).containsExactly("fx/pop: pop", "loot/gems: still");
  }

  @Test
  void numberedButtonsAreStills() {
    pack().frames(1, "Buttons/#.png");

    assertThat(cards()).hasSize(4).allMatch(card -> card.endsWith(": still"));
  }
}
