package framewalk.edit;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Heading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClipNameTest {
  @ParameterizedTest
  @CsvSource({
    "walk_ne, UP_RIGHT, walk_sw, walk_w",
    "WalkNE, UP_RIGHT, WalkSW, WalkW",
    "walk_s, DOWN, walk_sw, walk_w",
    "WalkDownRight, DOWN_RIGHT, WalkDownLeft, WalkLeft",
    "WalkUp, UP, WalkDownLeft, WalkLeft",
    "walk-south-east, DOWN_RIGHT, walk-south-west, walk-west",
    "walk-north, UP, walk-south-west, walk-west",
    "walk_northwest, UP_LEFT, walk_southwest, walk_west",
    "WALK_RIGHT_UP, UP_RIGHT, WALK_LEFT_DOWN, WALK_LEFT",
    "back left walk, UP_LEFT, front left walk, left walk",
    "se_walk, DOWN_RIGHT, sw_walk, w_walk"
  })
  void aDirectionIsReadAndOthersAreWrittenInItsStyle(
      String name, Heading way, String downLeft, String left) {
    ClipName parts = ClipName.of(name);
    assertThat(parts.heading()).contains(way);
    assertThat(parts.action()).isEqualTo("walk");
    assertThat(parts.facing(Heading.DOWN_LEFT)).isEqualTo(downLeft);
    assertThat(parts.facing(Heading.LEFT)).isEqualTo(left);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sneak", "hero's", "plan_e_attack", "we_win", "upright"})
  void otherWordsAreNoDirection(String name) {
    assertThat(ClipName.of(name).heading()).isEmpty();
  }

  @Test
  void aDirectionInFullBeatsALetter() {
    assertThat(ClipName.of("attack_left_e").heading()).contains(Heading.LEFT);
  }
}
