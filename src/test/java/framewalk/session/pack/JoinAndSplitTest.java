package framewalk.session.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JoinAndSplitTest extends PackFixture {
  @Test
  void aSavedJoinIsOneCardAgainWithItsPreviews() {
    pack()
        .strips(1, "a/Imp/Idle.png", "a/Imp/Run.png")
        .stills(1, "a/Imp/portrait.png")
        .strips(2, "b/Wings/Fly.png");
    PackEntry joined = JoinAndSplit.join(List.of(entry("Imp"), entry("Wings")));
    save(joined);
    assertThat(cards()).containsExactly("Imp: Idle Run Fly");
    assertThat(entry("Imp").files()).containsAll(joined.files());
  }

  @Test
  void aJoinReplacesTheClipFilesThatItWasMadeOf() {
    pack().strips(1, "Imp/Idle.png").strips(2, "Ogre/Run.png");
    save(entry("Imp"));
    save(entry("Ogre"));
    save(JoinAndSplit.join(List.of(entry("Imp"), entry("Ogre"))));
    assertThat(cards()).containsExactly("Imp: Idle Run");
  }

  @Test
  void joinedStillsBecomeFrames() {
    pack().frames(1, "button_#.png");
    PackEntry joined = JoinAndSplit.join(PackScan.readAll(folder));
    assertThat(joined.document().clips())
        .singleElement()
        .satisfies(clip -> assertThat(clip.frames()).hasSize(4));
  }

  @Test
  void aSavedPieceStaysApartFromTheRest() {
    pack().strips(1, "Imp/Idle.png", "Imp/Run.png", "Imp/Shot.png");
    List<PackEntry> pieces = JoinAndSplit.split(entry("Imp"));
    assertThat(describe(pieces)).containsExactly("Idle: Idle", "Run: Run", "Shot: Shot");
    save(pieces.get(2));
    assertThat(describe(PackScan.readAll(folder)))
        .containsExactlyInAnyOrder("Imp: Idle Run", "Imp/Shot: Shot");
  }

  @Test
  void whatWasLeftOutOfASavedJoinIsNotTakenBack() {
    pack().strips(1, "Imp/Idle.png", "Imp/Run.png", "Imp/Shot.png");
    save(JoinAndSplit.join(JoinAndSplit.split(entry("Imp")).subList(0, 2)));
    assertThat(PackScan.readAll(folder))
        .extracting(PackEntry::clipNames)
        .containsExactlyInAnyOrder(List.of("Idle", "Run"), List.of("Shot"));
  }

  @Test
  void oneSheetCannotBeSplit() {
    pack().sheets(1, "imp.png");
    PackEntry imp = entry("imp");
    assertThat(JoinAndSplit.split(imp)).containsExactly(imp);
  }

  @Test
  void aSplitMakesNoCardOfAPortraitUntilNothingElseIsLeft() {
    pack().strips(1, "Imp/Idle.png", "Imp/Run.png").stills(1, "Imp/portrait.png");

    List<PackEntry> pieces = JoinAndSplit.split(entry("Imp"));

    assertThat(pieces).map(PackEntry::name).containsExactly("Idle", "Run");
    assertThat(JoinAndSplit.split(pieces.get(0)))
        .map(PackEntry::name)
        .containsExactly("Idle", "portrait");
  }
}
