package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Art;
import framewalk.testing.Atlases;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same names give the same clips in every atlas format and in a folder. */
class ClipsFromNamesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run_10,run_2,idle                                  | run=1,0 idle=2
          run_2_left,run_10_left,run_1_left                  | run_left=2,0,1
          run1_left,run2_left,run1_right,run2_right          | run_left=0,1 run_right=2,3
          02-fly,01-fly                                      | fly=1,0
          p1_run_1_up,p1_run_2_up,p2_run_1_up,p2_run_2_up    | p1_run_up=0,1 p2_run_up=2,3
          run_1_v2,run_2_v2                                  | run_v2=0,1
          run_1@2x,run_2@2x                                  | run@2x=0,1
          icon@2x,icon@3x                                    | icon@2x=0 icon@3x=1
          frame_0_delay-0.1s,frame_1_delay-0.04s             | frame=0,1
          owl10000,owl10001,owl20000,owl20001                | owl1=0,1 owl2=2,3
          owl10001,owl10002,owl20001,owl20002                | owl1=0,1 owl2=2,3
          shot9999,shot10000,shot10001                       | shot=0,1,2
          p1_walk1,p1_walk2,p1_jump,p2_jump                  | p1_walk=0,1 p1_jump=2 p2_jump=3
          p1_sit,p2_sit,player1_go,player2_go                | p1_sit=0 p2_sit=1 player1_go=2 player2_go=3
          step1_up,step2_up                                  | step_up=0,1
          kick1_up,kick2_up,sit_0,sit_1                      | kick1_up=0 kick2_up=1 sit=2,3
          kick1_up,kick2_up,sit1,sit2                        | kick_up=0,1 sit=2,3
          kick_1_up,kick_2_up,sit_0,sit_1                    | kick_up=0,1 sit=2,3
          fly_0_up,fly_1_up,fly_0_dust_1,fly_0_dust_2        | fly_up=0,1 fly_0_dust=2,3
          e_1_go1,e_1_go2,e_2_go1,e_2_go2,e_1_up,e_2_up      | e_1_go=0,1 e_2_go=2,3 e_1_up=4 e_2_up=5
          hit1_1,hit1_2,hit2_5,hit3_5                        | hit1=0,1 hit2_5=2 hit3_5=3
          """)
  void namesThatDifferInOneNumberAreAClip(String written, String clips) throws IOException {
    List<String> names = List.of(written.split(",", -1));
    String[] expected = clips.split(" ", -1);
    Art.write(folder.resolve("s.png"), Art.numbered(4 * names.size(), 4));
    for (Atlases format : Atlases.values()) {
      Path file =
          Files.writeString(folder.resolve(format.fileName("s")), format.text("s.png", names));
      assertThat(describe(open(file), frame -> frame.area().x() / 4))
          .as(format.name())
          .containsExactlyInAnyOrder(expected);
    }

    Path frames = Files.createDirectory(folder.resolve("frames"));
    for (String name : names) {
      Art.write(frames.resolve(name + ".png"), Sheets.blocks(Grid.of(16, 16), 1, 1, Sheets.BLUE));
    }
    Document loose = open(frames);
    ToIntFunction<Frame> index =
        frame -> names.indexOf(loose.sheets().get(frame.sheet()).image().replace(".png", ""));
    assertThat(describe(loose, index)).containsExactlyInAnyOrder(expected);
  }

  @ParameterizedTest
  @CsvSource({"car1_red, car2_red, 1", "fly_1_up, fly_2_up, 0", "fly1, fly2, 0"})
  void aNumberThatMayTellVariantsApartIsMentioned(String first, String second, int notes)
      throws IOException {
    List<String> names = List.of(first, second);
    Art.write(folder.resolve("s.png"), Art.numbered(8, 4));
    List<Path> inputs = new ArrayList<>(List.of(folder.resolve("frames")));
    for (String name : names) {
      Art.write(inputs.get(0).resolve(name + ".png"), Art.filled(8, 8, Sheets.BLUE));
    }
    for (Atlases format : Atlases.values()) {
      inputs.add(
          Files.writeString(folder.resolve(format.fileName("s")), format.text("s.png", names)));
    }

    for (Path input : inputs) {
      assertThat(Opener.open(List.of(input), SheetOptions.NONE).guess().warnings())
          .filteredOn(warning -> warning.contains("variants"))
          .hasSize(notes);
    }
  }

  private static Document open(Path file) {
    return Opener.open(List.of(file), SheetOptions.NONE).document();
  }

  private static List<String> describe(Document document, ToIntFunction<Frame> index) {
    return document.clips().stream()
        .map(
            clip ->
                clip.frames().stream()
                    .map(frame -> String.valueOf(index.applyAsInt(frame)))
                    .collect(Collectors.joining(",", clip.name() + "=", "")))
        .toList();
  }
}
