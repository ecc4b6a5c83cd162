package framewalk.formats.texturepacker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.files.FileStamp;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.playback.Schedule;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasReadingTest extends AtlasFolder {
  @Test
  void framesAreGroupedByNameInNumericOrder() {
    Imported atlas =
        read(write("a.json", "{" + frames(0, "run/10.png", "coin.png", "run/2.png") + "}"));

    assertThat(outline(atlas)).containsExactly("run [2, 0]", "coin [1]");
    assertThat(atlas.document().sheets()).containsExactly(Sheet.of("a.png"));
  }

  @Test
  void aRotatedFrameIsTrimmedAndPivotedUpright() {
    String json =
        """
        {'frames': [{'filename': 'a', 'frame': {'x': 1, 'y': 2, 'w': 4, 'h': 6}, 'rotated': true, 'trimmed': true,
          'spriteSourceSize': {'x': 3, 'y': 5}, 'sourceSize': {'w': 48, 'h': 20}, 'pivot': {'x': 0.333333, 'y': 1.5}}]}
        """;

    Clip clip = read(write("a.json", json)).document().clips().get(0);

    assertThat(clip.frames())
        .containsExactly(
            Frame.of(new Rect(1, 2, 6, 4)).withRotation(90).withTrim(new Rect(3, 5, 48, 20)));
    assertThat(clip.hotspot()).isEqualTo(new Point(16, 30));
  }

  @Test
  void theSourceSizeOfAFrameThatIsNotTrimmedIsIgnoredAsEnginesDo() {
    String json =
        """
        {'frames': {'a': {'frame': {'x': '16', 'y': 0, 'w': 16, 'h': 16}, 'trimmed': 'false',
          'spriteSourceSize': {'x': 16, 'y': 0}, 'sourceSize': {'w': 4096, 'h': 16}}}, 'meta': {'framerate': '30'}}
        """;

    assertThat(read(write("a.json", json)).document().clips())
        .containsExactly(Clip.of("a", List.of(Frame.of(new Rect(16, 0, 16, 16)))).withFps(30));
  }

  @Test
  void aMultiAtlasHasASheetAPageAndCentresItsFrames() {
    String json =
        "{'textures': [{'image': 'p.png?v=2', %s}, {'image': 'q.png', %s}]}"
            .formatted(frames(0, "a2"), frames(5, "a1"));

    Document document = read(write("a.json", json)).document();

    assertThat(document.sheets()).map(Sheet::image).containsExactly("p.png", "q.png");
    assertThat(document.clips().get(0).frames()).map(Frame::sheet).containsExactly(1, 0);
    assertThat(document.clips().get(0).hotspot()).isEqualTo(new Point(2, 3));
  }

  @Test
  void animationsKeepTheirOrderAndTheOtherFramesAreGrouped() {
    Imported atlas =
        read(
            write(
                "a.json",
                "{%s, 'animations': {'hop': ['b', 'a', 'gone', 'b']}}"
                    .formatted(frames(0, "a", "b", "c1", "c2"))));

    assertThat(outline(atlas)).containsExactly("hop [1, 0, 1]", "c [2, 3]");
    assertThat(atlas.warnings()).singleElement().asString().contains("not in the atlas");
  }

  @Test
  void framesWithDurationsTimeTheirAnimation() {
    String json = "{%s, 'animations': {'hop': ['a', 'b']}}".formatted(frames(0, "a", "b"));

    Clip hop =
        read(write(
                "a.json",
                json.replace("'a': {", "'a': {'duration': 50, ")
                    .replace("'b': {", "'b': {'duration': 75, ")))
            .document()
            .clips()
            .get(0);

    assertThat(Schedule.of(hop).durationsMs()).containsExactly(50.0, 75.0);
  }

  @Test
  void relatedPacksAreReadOnceEachThoughTheyNameEachOther() {
    String pack = "{%s, 'animations': {'hop': [%s]}, 'meta': {'related_multi_packs': [%s]}}";
    Path first =
        write(
            "a.json",
            pack.formatted(
                frames(0, "h1", "h3"), "'h1', 'h3'", "'a.json', 'More\\\\B.JSON', 7, 'lost.json'"));
    Path second =
        write("more/b.json", pack.formatted(frames(5, "h2"), "'h2'", "'../a.json', 'b.json'"));
    SourceFile source = new SourceFile(first);

    Imported atlas = reader.read(source);

    assertThat(outline(atlas)).containsExactly("hop [0, 5, 1]");
    assertThat(atlas.document().sheets()).map(Sheet::image).containsExactly("a.png", "more/b.png");
    assertThat(atlas.warnings()).singleElement().asString().contains("\"lost.json\" is missing");
    assertThat(source.stamps()).map(FileStamp::file).containsSubsequence(first, second);
  }

  @Test
  void aFaultInARelatedPackIsBlamedOnIt() {
    write("b.json", "{'frames': {'x': {}}}");
    Path first =
        write(
            "a.json",
            "{%s, 'meta': {'related_multi_packs': ['b.json']}}".formatted(frames(0, "a")));

    assertThatThrownBy(() -> read(first))
        .hasMessageStartingWith("b.json: line 1")
        .hasMessageContaining("\"frame\" is missing");
  }

  @Test
  void whatCannotBeKeptIsSaidOnce() {
    String frames =
        frames(0, "a", "b").replace("{'frame'", "{'vertices': [], 'borders': {}, 'frame'");

    assertThat(
            read(write("a.json", "{" + frames + ", 'animations': {'a': {'fps': 3}, 'b': [{}]}}"))
                .warnings())
        .map(warning -> warning.substring(0, 10))
        .containsExactly("polygon ou", "nine-slice", "some anima");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "[1]",
        "frames",
        "{'frames': [[0, 0, 4, 4]]}",
        "{'textures': [{'source': 0}]}",
        "{'name': "
      })
  void otherJsonIsNotClaimed(String json) {
    assertThat(reader.recognises(new SourceFile(write("a.json", json)))).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'frames': {'a': {'frame': {'x': 0|ends too soon",
        "{'frames': {}, 'meta': {}}|has no frames",
        "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': -1, 'h': 1}}}}|frames.a.frame: width must be at least 0",
        "{'frames': {'a': {'frame': {'x': 1e99, 'y': 0, 'w': 1, 'h': 1}}}}|x must be at most",
        "{'frames': {'a': {'frame': {'x': 'NaN', 'y': 0, 'w': 1, 'h': 1}}}}|expected a number"
      })
  void aDamagedAtlasIsClaimedAndRefused(String json, String message) {
    assertThatThrownBy(() -> read(write("a.json", json)))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining(message);
  }
}
