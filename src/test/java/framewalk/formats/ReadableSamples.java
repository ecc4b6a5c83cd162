package framewalk.formats;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import framewalk.testing.Specimen;
import framewalk.testing.TestAse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Files of our own in every format that is read, each in a folder with its images. */
final class ReadableSamples {
  static final List<ExportFormat> TEXT =
      Stream.of(ExportFormat.values())
          .filter(format -> format.kind() == ExportFormat.Kind.ATLAS && format != ExportFormat.CSS)
          .toList();

  private ReadableSamples() {}

  /** The files to open: for Godot both the resource and the scene, for Phaser both JSON files. */
  static List<Path> write(ExportFormat format, Path folder) {
    Specimen all = Specimen.showcase();
    List<Clip> clips = all.document().clips();
    Specimen few =
        new Specimen(all.document().withClips(List.of(clips.get(2), clips.get(11))), all.sheet());
    ExportOptions options = ExportOptions.DEFAULT.with(PackedClips.TRIM, true);
    return few.export(format::export, options, folder).files().stream()
        .map(ExportResult.Output::name)
        .filter(name -> !name.contains("_atlas"))
        .map(folder::resolve)
        .toList();
  }

  static Path aseprite(Path folder) {
    Path file = folder.resolve("hero.aseprite");
    StagedWrite.save(
        file,
        new TestAse(8, 8)
            .frame(Art.numbered(8, 8), 100)
            .group(TestAse.VISIBLE, 0, 0, 255)
            .tilemapLayer(Art.numbered(4, 8))
            .frame(Art.numbered(6, 7), 50)
            .tag("walk", 0, 1, TestAse.PING_PONG, 2)
            .slice("hit", new Rect(1, 1, 2, 2), new Point(1, 1))
            .bytes());
    return file;
  }
}
