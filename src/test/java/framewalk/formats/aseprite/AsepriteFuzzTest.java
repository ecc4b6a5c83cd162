package framewalk.formats.aseprite;

import static framewalk.testing.Art.picture;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.aseprite.sheet.AsepriteJsonReader;
import framewalk.formats.read.SourceFile;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportResult;
import framewalk.model.FramewalkException;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.testing.Damage;
import framewalk.testing.Pages;
import framewalk.testing.Specimen;
import framewalk.testing.TestAse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AsepriteFuzzTest {
  private static final int TRIES = 600;

  @TempDir Path folder;

  @Test
  void aDamagedAseFileOpensOrGetsOneLine() throws IOException {
    TestAse ase = new TestAse(4, 2).indexed(0).headerFlags(3).palette(97, -1, 0x80ff0000);
    ase.tilemapLayer(picture("..", "..", "ab", "ba")).group(1, 0, 2, 200).layer(1, 1, 12, 128);
    ase.frame(100).tiles(0, 0, 0, 1, 1).cel(2, 1, 0, picture("ab")).userData("event:step");
    ase.slice("pivot", new Rect(0, 0, 2, 2), new Point(1, 1)).slice("hit", new Rect(1, 0, 2, 1));
    ase.frame(50).link(0, 0).link(2, 0).tag("walk", 0, 1);

    fuzz(
        ase.bytes(),
        file -> {
          new AseReader().read(file);
          Pages.all(file.path());
        });
  }

  @Test
  void damagedJsonOpensOrGetsOneLine() throws IOException {
    ExportResult result = AsepriteExport.export(Specimen.random(3).request(ExportOptions.DEFAULT));

    fuzz(result.files().get(1).content().get(), new AsepriteJsonReader()::read);
  }

  private void fuzz(byte[] sample, Consumer<SourceFile> read) throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
      try {
        read.accept(new SourceFile(Files.write(folder.resolve("bad"), Damage.to(sample, random))));
      } catch (FramewalkException e) {
        assertThat(e.getMessage()).hasLineCount(1);
        refused++;
      }
    }
    assertThat(refused).isStrictlyBetween(0, TRIES);
  }
}
