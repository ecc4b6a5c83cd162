package framewalk.task;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LatestResultJobTest {
  private final Desk desk = new Desk();
  private final List<Integer> worked = new ArrayList<>();
  private final LatestResultJob<Integer, Integer> latest =
      new LatestResultJob<>(
          desk.jobs,
          question -> {
            worked.add(question);
            return 100 / question;
          });

  @Test
  void aBurstIsAnsweredForItsFirstAndLastQuestionOnly() {
    IntStream.rangeClosed(1, 50).forEach(latest::ask);
    desk.runAll();
    assertThat(worked).containsExactly(1, 50);
    assertThat(latest.ask(50)).contains(2);
  }

  @Test
  void anOldAnswerIsNeverGivenForANewQuestion() {
    latest.ask(1);
    desk.runAll();
    assertThat(latest.ask(2)).isEmpty();
    assertThat(latest.last()).contains(100);
  }

  @Test
  void aFailureIsReportedOnceAndDoesNotBlockTheNextQuestion() {
    latest.addListener(() -> latest.ask(worked.get(worked.size() - 1)));
    latest.ask(0);
    desk.runAll();
    latest.ask(4);
    desk.runAll();
    assertThat(desk.failures).hasSize(1);
    assertThat(latest.ask(4)).contains(25);
  }
}
