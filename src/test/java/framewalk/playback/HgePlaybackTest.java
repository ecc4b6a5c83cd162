package framewalk.playback;

import static framewalk.testing.Clips.clipOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.PlayMode;
import framewalk.testing.Clips;
import framewalk.testing.RealData;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Replays the recorded output of HGE's hgeAnimation. */
class HgePlaybackTest {
  @Test
  void everyModeShowsTheFramesThatHgeShows() {
    var rows = RealData.table("hge/playback.tsv");
    rows.removeIf(row -> !row.get("quirk").isEmpty());
    assertThat(rows).hasSize(38);
    for (Map<String, String> row : rows) {
      PlayMode mode =
          new PlayMode(
              PlayMode.Direction.valueOf(row.get("direction").toUpperCase(Locale.ROOT)),
              Boolean.parseBoolean(row.get("pingPong")),
              Boolean.parseBoolean(row.get("loop")));
      Player player = new Player(clipOf(Integer.parseInt(row.get("frames")), mode));
      player.play();
      List<String> shown = new ArrayList<>();
      List<String> playing = new ArrayList<>();
      for (int i = 0; i <= 20; i++) {
        shown.add(String.valueOf(player.frame()));
        playing.add(player.isPlaying() ? "1" : "0");
        player.update(Clips.FRAME_NANOS);
      }
      assertThat(String.join(" ", shown)).as("%s", row).isEqualTo(row.get("shown"));
      assertThat(String.join(" ", playing)).as("%s", row).isEqualTo(row.get("playing"));
    }
  }

  @Test
  void everySeriesOfCallsEndsWhereHgesDoes() {
    Player player = new Player(clipOf(0));
    int compared = 0;
    for (Map<String, String> row : RealData.table("hge/timing.tsv")) {
      if (row.get("call").equals("New")) {
        player =
            new Player(
                clipOf(Integer.parseInt(row.get("frames")), mode(row.get("mode")))
                    .withFps(Double.parseDouble(row.get("fps"))));
      } else {
        call(player, row.get("call"), row.get("arg"));
      }
      if (row.get("quirk").isEmpty()) {
        assertThat(player.frame() + " " + player.isPlaying())
            .as("%s", row)
            .isEqualTo(row.get("frame") + " " + row.get("playing"));
        compared++;
      }
    }
    assertThat(compared).isEqualTo(467);
  }

  private static void call(Player player, String call, String argument) {
    switch (call) {
      case "Play" -> player.play();
      case "Stop" -> player.stop();
      case "Resume" -> player.resume();
      case "Update" -> player.updateSeconds(Double.parseDouble(argument));
      case "SetFrame" -> player.setFrame(Integer.parseInt(argument));
      case "SetSpeed" -> player.setFps(Double.parseDouble(argument));
      case "SetMode" -> player.setMode(mode(argument));
      case "SetFrames" -> player.setFrames(clipOf(Integer.parseInt(argument)).frames());
      default -> throw new AssertionError("unknown call " + call);
    }
  }

  private static PlayMode mode(String flags) {
    List<String> words = List.of(flags.split(","));
    return new PlayMode(
        PlayMode.Direction.valueOf(words.get(0)),
        words.contains("PINGPONG"),
        words.contains("LOOP"));
  }
}
