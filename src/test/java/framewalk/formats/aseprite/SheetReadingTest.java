package framewalk.formats.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.aseprite.sheet.AsepriteJsonReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.storage.StagedWrite;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which cells of a sheet each clip plays, for the names and tags that Aseprite's options give. */
class SheetReadingTest {
  private static final String SLICE =
      "{'name': 'hit', 'keys': [{'frame': %d, 'bounds': {'x': %d, 'y': 0, 'w': 2, 'h': 2}}]}";

  @TempDir Path folder;

  private Imported readJson(String frames, String meta) {
    String json = "{'frames': [" + frames + "], 'meta': {'app': 'aseprite', " + meta + "}}";
    Path path = folder.resolve("sheet.json");
    StagedWrite.save(path, json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    return new AsepriteJsonReader().read(new SourceFile(path));
  }

  /** A name that ends in * is in the default format. Tags are as {@code run:2:4:reverse:1}. */
  private Imported read(String names, @Nullable String tags, String meta) {
    List<String> all = List.of(names.split(",", -1));
    String frames =
        IntStream.range(0, all.size())
            .mapToObj(
                i ->
                    "{'filename': '%s', 'frame': {'x': %s, 'y': 0, 'w': 4, 'h': 4}}"
                        .formatted(all.get(i).replace("*", ".aseprite"), 4 * i))
            .collect(Collectors.joining(","));
    String listed =
        Stream.ofNullable(tags)
            .flatMap(list -> Stream.of(list.split(",", -1)))
            .map(tag -> (tag + (tag.matches(".*:[a-z_]+:\\d+") ? "" : ":forward:0")).split(":", -1))
            .map(
                "{'name': '%s', 'from': %s, 'to': %s, 'direction': '%s', 'repeat': '%s'}"
                    ::formatted)
            .collect(Collectors.joining(","));
    return readJson(frames, "'frameTags': [" + listed + "], " + meta);
  }

  /** As {@code run=2-3}, with a dash for a blank frame. */
  private static String played(Imported imported) {
    return imported.document().clips().stream()
        .map(clip -> clip.name() + "=" + cellsOf(clip))
        .collect(Collectors.joining(" "));
  }

  private static String cellsOf(Clip clip) {
    return Schedule.of(clip).sequence().stream()
        .map(index -> clip.frames().get(index).area())
        .map(area -> area.isEmpty() ? "-" : Integer.toString(area.x() / 4))
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          e 0*,e 2*,e 3*,e 4*              | a:0:2,b:3:4       | a=0-1 b=23    | Ignore Empty
          e 1*,e 2*,e 3*                   | a:0:1,b:2:3       | a=-0 b=12     | Ignore Empty
          e 0*,e 1*,e 2*,e 3*,e 4*         | a:0:2,b:3:5       | a=012 b=34-   | Ignore Empty
          e 0*,e 3*                        | a:0:0,b:1:2,c:3:3 | a=0 b=-- c=1  | Ignore Empty
          e 0*,e 1*,e 2*                   | a:0:0,b:1:2,c:3:6 | a=0 b=12      | left out ("c")
          e #a 0*,e #a 1*,e #b*            | a:1:2,b:4:4       | a=01 b=2      |
          e #b 0*,e #b 1*                  | a:0:1,b:2:3       | b=01          | left out ("a")
          e #b 1*,e #b 2*                  | b 1:0:0,b 2:1:1   | b 1=0 b 2=1   |
          e 2*,e 3*,e 4*                   | a:0:1,b:2:4       | b=012         | only one tag
          e 0*,e 1*,e 2*                   | a:0:1,b:2:4       | b=012         | one tag of that length
          0,1                              | a:0:1,b:2:3       | sheet=01      | only one tag or a range
          0,1,2                            | a:0:1,b:2:7       | sheet=012     | only one tag or a range
          1,2,3                            | a:0:0,b:1:2       | a=0 b=12      |
          0,1,0,1,2                        | a:0:1,b:3:5       | a=01 b=234    |
          a,a,b                            | a:0:1,b:2:2       | a=01 b=2      |
          a10,a11,a20,a21                  | a1:0:1,a2:2:3     | a1=01 a2=23   |
          a_0,a_1,a_2,a_2_0                | a:0:2,a_2:3:3     | a=012 a_2=3   |
          x_0,x_1,y_0                      | a:0:1,b:2:2       | a=01 b=2      |
          e 0*,e 1*,f 0*,f 1*              | a:0:1,a:0:1       | a=01 a_2=23   |
          e 0*,e 1*,f 0*,f 1*              | f_a:0:1           | e=01 f_a=23   |
          e 0*,e 1*,f 0*,f 1*              | a:0:1             | a=01 f=23     | unclear which
          a_0,a_1,b_0,b_1,b_2              |                   | a=01 b=234    |
          e #a 0*,e #a 1*,e #b 0*,e #b 1*  |                   | a=01 b=23     |
          e 0*,e 1*,f 0*,f 2*              |                   | e=01 f=2-3    | Ignore Empty
          0,1,0,1                          |                   | sheet=01 sheet_2=23 | names repeat
          e 10*,e 8*,e 9*                  |                   | sheet=120     | order of their numbers
          """)
  void eachClipHasItsOwnCells(
      String names, @Nullable String tags, String clips, @Nullable String warning) {
    Imported imported = read(names, tags, "");

    assertThat(played(imported)).isEqualTo(clips);
    if (warning == null) {
      assertThat(imported.warnings()).isEmpty();
    } else {
      assertThat(imported.warnings()).anyMatch(text -> text.contains(warning));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a:0:4,b:1:3:pingpong:0                          | a=0123214
          a:0:4,b:1:2:forward:3                           | a=012121234
          a:0:4,b:0:2:reverse:2                           | a=21021034
          a:0:4:reverse:0,b:1:3:reverse:0                 | a=41230
          a:0:4:pingpong:2,b:1:3:reverse:2                | a=032132141231230
          a:0:4:pingpong:0,b:1:3:pingpong_reverse:2       | a=032123412321
          a:0:4,b:1:3:reverse:0,c:1:2:forward:2           | a=0321214
          a:0:4,b:1:2:forward:2,c:2:3:reverse:0           | a=01212324
          a:0:4,b:2:2:pingpong:3                          | a=0122234
          a:0:2,b:1:4:reverse:0                           | a=012
          a:0:4,b:0:4:reverse:0                           | a=01234
          """)
  void aTagInsideAnotherPlaysInItsOwnWay(String tags, String outer) {
    assertThat(played(read("0,1,2,3,4", tags, ""))).startsWith(outer + " ");
  }

  @Test
  void theTagsOfVersion12AlreadyAllowForEmptyFrames() {
    assertThat(played(read("e 0*,e 2*,e 3*", "a:0:1,b:2:2", "'version': '1.2.18'")))
        .isEqualTo("a=01 b=2");
  }

  @Test
  void slicesAndEventsCountTheSpritesFrames() {
    String layers = "'layers': [{'name': 'l', 'cels': [{'frame': 4, 'data': 'event:step'}]}]";

    Imported imported =
        read("e #b 0*,e #b 1*", "b:3:4", layers + ", 'slices': [" + SLICE.formatted(4, 1) + "]");

    List<Frame> frames = imported.document().clips().get(0).frames();
    assertThat(frames).extracting(Frame::events).containsExactly(List.of(), List.of("step"));
    assertThat(frames).extracting(frame -> frame.boxes().size()).containsExactly(0, 1);
  }

  @Test
  void eachFileGetsItsOwnSlicesOrNoneWithAWarning() {
    String names = "e 0*,e 1*,f 0*,f 1*";
    String both = SLICE.formatted(0, 1) + "," + SLICE.formatted(0, 2);

    assertThat(read(names, null, "'slices': [" + both + "]").document().clips())
        .flatExtracting(clip -> clip.frames().get(0).boxes())
        .containsExactly(new Box("hit", 1, 0, 2, 2), new Box("hit", 2, 0, 2, 2));
    assertThat(read(names, null, "'slices': [" + SLICE.formatted(0, 1) + "]").warnings())
        .singleElement()
        .asString()
        .contains("which has which slices");
  }

  @Test
  void innerPaddingIsNoPartOfTheFrame() {
    String entry =
        "{'frame': {'x': 5, 'y': 0, 'w': 7, 'h': 9}, 'trimmed': true, 'sourceSize': {'w': 8, 'h': 8},"
            + " 'spriteSourceSize': {'x': 2, 'y': 1, 'w': 3, 'h': 5}}";

    assertThat(readJson(entry, "").document().clips().get(0).frames())
        .containsExactly(Frame.of(new Rect(7, 2, 3, 5)).withTrim(new Rect(2, 1, 8, 8)));
  }

  @Test
  void userDataMayHoldRawLineBreaksAndTabs() {
    assertThat(played(read("0,1", "a:0:1", "'layers': [{'name': 'l', 'data': 'one\r\n\ttwo'}]")))
        .isEqualTo("a=01");
  }

  @ParameterizedTest
  @CsvSource({"2, sheet=01", "4, sheet_cell1=02 sheet_cell2=13"})
  void theCellsOfASplitGridAreSpritesOfTheirOwn(int entries, String clips) {
    String entry =
        "{'filename': 'e %s.ase', 'frame': {'x': %s, 'y': 0, 'w': 4, 'h': 4}, 'trimmed': true,"
            + " 'spriteSourceSize': {'x': %s, 'y': 0, 'w': 4, 'h': 4}, 'sourceSize': {'w': 4, 'h': 4}}";

    Imported imported =
        readJson(
            IntStream.range(0, entries)
                .mapToObj(i -> entry.formatted(i / 2, 4 * i, i % 2 * 4))
                .collect(Collectors.joining(",")),
            "");

    assertThat(played(imported)).isEqualTo(clips);
    assertThat(imported.document().clips())
        .flatExtracting(Clip::frames)
        .allMatch(frame -> frame.trim() == null);
    assertThat(imported.warnings()).singleElement().asString().contains("Split Grid");
  }
}
