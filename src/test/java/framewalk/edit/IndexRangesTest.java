package framewalk.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.FramewalkException;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexRangesTest {
  @ParameterizedTest
  @ValueSource(strings = {"1-4, 3, 2", "1-4,3-2", " 1 – 4 , 3,2 "})
  void readsRangesAsPeopleTypeThem(String text) {
    assertThat(IndexRanges.parse(text, 1, 4)).containsExactly(1, 2, 3, 4, 3, 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "5", "2-5", "1,,2", "1-", "-1", "one", "99999999999"})
  void refusesNonsenseAndNumbersOutOfRange(String text) {
    assertThatThrownBy(() -> IndexRanges.parse(text, 1, 4)).isInstanceOf(FramewalkException.class);
  }

  @Test
  void writesThreeOrMoreInARowAsARange() {
    assertThat(IndexRanges.format(List.of(1, 2, 3, 4, 3, 2, 9, 8, 7, 7)))
        .isEqualTo("1-4, 3, 2, 9-7, 7");
  }

  @Property(seed = "1", tries = 300)
  void readsBackWhatItWrites(@ForAll List<@IntRange(min = 1, max = 5) Integer> rest) {
    List<Integer> numbers = Stream.concat(Stream.of(3), rest.stream()).toList();
    assertThat(IndexRanges.parse(IndexRanges.format(numbers), 1, 5)).isEqualTo(numbers);
  }
}
