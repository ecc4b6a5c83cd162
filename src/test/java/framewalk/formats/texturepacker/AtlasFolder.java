package framewalk.formats.texturepacker;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.storage.StagedWrite;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** Small atlases written by hand, with {@code '} for {@code "}. A frame is known by its x. */
abstract class AtlasFolder {
  @TempDir Path folder;

  final TexturePackerReader reader = new TexturePackerReader();

  Path write(String name, String json) {
    Path file = folder.resolve(name);
    StagedWrite.save(file, json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    return file;
  }

  /** The member {@code frames} as a hash, with frames of 4×6 at x = {@code firstX} and on. */
  static String frames(int firstX, String... names) {
    return IntStream.range(0, names.length)
        .mapToObj(
            i ->
                "'%s': {'frame': {'x': %s, 'y': 0, 'w': 4, 'h': 6}}"
                    .formatted(names[i], firstX + i))
        .collect(Collectors.joining(", ", "'frames': {", "}"));
  }

  Imported read(Path file) {
    SourceFile source = new SourceFile(file);
    assertThat(reader.recognises(source)).as("recognises " + file).isTrue();
    return reader.read(source);
  }

  /** Each clip as its name and the x of its frames. */
  static List<String> outline(Imported imported) {
    return imported.document().clips().stream()
        .map(
            clip ->
                clip.name() + " " + clip.frames().stream().map(frame -> frame.area().x()).toList())
        .toList();
  }
}
