package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.ArtMask;
import framewalk.edit.AreaEdits;
import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.image.ImageFiles;
import framewalk.model.Document;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Flattening;
import framewalk.render.Pixels;
import framewalk.session.commands.SheetFiles;
import framewalk.session.export.ExportPlan;
import framewalk.session.export.Exporting;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Art;
import framewalk.testing.RealData;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other artists' sheets, opened with nothing said. */
class RealArtTest extends SheetFixture {
  @ParameterizedTest
  @CsvSource({
    "stendhal-resources/fox-SWEN.png, 0, 1, 2, 3",
    "stendhal-resources/Santa-001-light.png, 2, 3, 1, 0",
    "easyrpg/Actor1.png, 2, 3, 1, 0",
    "easyrpg/Animal.png, 2, 3, 1, 0",
    "valyria-tear/yeti_spritesheet.png, 2, 1, 0, 3",
    "lpc/male-light.png, 10, 9, 11, 8"
  })
  void eachWalkIsOnTheRowThatFacesAsItIsNamed(String file, int down, int left, int right, int up) {
    desk.open(RealData.path("sheets/" + file));
    assertThat(walkStarts())
        .extracting(area -> area.y() / area.height())
        .containsExactly(down, left, right, up);
  }

  @Test
  void theBomberHasADirectionAColumn() {
    desk.open(RealData.path("sheets/godot-demos/multiplayer-bomber-charwalk.png"));
    assertThat(walkStarts()).extracting(area -> area.x() / 48).containsExactly(0, 1, 3, 2);
  }

  @ParameterizedTest
  @CsvSource({
    "cat-poses, 8",
    "cave-people, 8",
    "farm-animals, 6",
    "jumper-atlas, 117",
    "ninja-weapons, 16"
  })
  void everyLooseSpriteIsAFrameAndNoArtIsLeftOut(String name, int sprites) {
    desk.open(RealData.path("sheets/loose/" + name + ".png"));
    Set<Rect> areas = AreaEdits.areasOn(desk.document(), 0);
    assertThat(areas).hasSize(sprites);

    Pixels shown = state().cutSheet().orElseThrow().picture().image().whole();
    Pixels rest = shown.crop(shown.bounds());
    areas.forEach(area -> rest.fill(area, 0));
    assertThat(new ArtMask(rest).artPixels()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "imports/frames/walk, walk:11",
    "imports/frames/seven, seven:7",
    "imports/frames/creeps, enemyFlyingAlt:2 enemySwimming:2 enemyWalking:2 playerGrey_up:2 playerGrey_walk:2",
    "sheets/xna-platformer-player, celebrate:11 die:11 jump:11 run:10"
  })
  void aFolderIsOneCharacter(String path, String clips) {
    desk.open(RealData.path(path));
    assertThat(desk.document().clips())
        .extracting(clip -> clip.name() + ":" + clip.frames().size())
        .containsExactly(clips.split(" ", -1));
  }

  @Test
  void theLpcBodyMailAndPonytailAreExportedAsOneFigure() {
    List<Path> parts =
        Stream.of("male-light", "chain-mail_male", "ponytail-redhead")
            .map(name -> RealData.path("sheets/lpc/" + name + ".png"))
            .toList();
    desk.open(Opener.open(List.of(parts.get(2), parts.get(1), parts.get(0)), SheetOptions.NONE));
    apply(SheetFiles::stack);
    Document walk = desk.document().withClips(List.of(clip("walk_down")));
    new Exporting("a", walk, state().images(), Set.of(), file -> false)
        .run(
            List.of(new ExportPlan(ExportFormat.FRAMES, folder.toString(), ExportOptions.DEFAULT)),
            progress -> {});

    List<Pixels> cells =
        parts.stream()
            .map(part -> ImageFiles.read(part).crop(Grid.of(64, 64).cell(1, 10)))
            .toList();
    Pixels expected = Flattening.flatten(cells.get(0), cells.subList(1, 3), null);
    assertThat(expected.argb()).isNotEqualTo(cells.get(0).argb());
    assertThat(Art.read(folder.resolve("walk_down_000.png")).argb()).isEqualTo(expected.argb());
  }
}
