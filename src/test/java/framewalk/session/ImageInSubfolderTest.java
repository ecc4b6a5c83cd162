package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Art;
import framewalk.testing.Atlases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ImageInSubfolderTest {
  @TempDir Path folder;

  static Stream<String> dataFiles() {
    return Stream.concat(
        Stream.of(Atlases.values()).map(format -> format.text("pack.png", List.of("a"))),
        Stream.of(
            """
            {"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100}],
             "meta": {"app": "https://www.aseprite.org/", "image": "pack.png"}}""",
            "Texture t { filename=pack.png }\nSprite a { texture=t rect=0,0,4,4 }",
            """
            [gd_resource type="SpriteFrames" format=2]
            [ext_resource path="res://pack.png" type="Texture" id=1]
            [resource]
            frames = [ ExtResource( 1 ) ]"""));
  }

  @ParameterizedTest
  @MethodSource("dataFiles")
  void everyFormatFindsItAndSaysSo(String text) throws IOException {
    LoadedDocument opened = open(text, "art/big/Pack.png");

    assertThat(imageOf(opened)).isEqualTo("art/big/Pack.png");
    assertThat(opened.warnings()).singleElement().asString().contains("art/big/Pack.png is used");
  }

  @Test
  void itMayHaveTheDataFilesOwnName() throws IOException {
    LoadedDocument opened = open(Atlases.SPARROW.text("stale.png", List.of("a")), "art/hero.png");

    assertThat(imageOf(opened)).isEqualTo("art/hero.png");
  }

  @Test
  void theWrittenFoldersChooseBetweenNamesakes() throws IOException {
    String text = Atlases.SPARROW.text("C:\\game\\hd\\pack.png", List.of("a"));

    assertThat(imageOf(open(text, "art/hd/pack.png", "art/sd/pack.png")))
        .isEqualTo("art/hd/pack.png");
  }

  @Test
  void twoThatFitEquallyAreNamedAndNeitherIsUsed() throws IOException {
    LoadedDocument opened =
        open(Atlases.SPARROW.text("pack.png", List.of("a")), "a/pack.png", "b/pack.png");

    assertThat(imageOf(opened)).isEqualTo("pack.png");
    assertThat(opened.warnings()).anyMatch(text -> text.contains("a/pack.png and b/pack.png"));
  }

  private LoadedDocument open(String text, String... images) throws IOException {
    for (String image : images) {
      Files.createDirectories(folder.resolve(image).getParent());
      Art.write(folder.resolve(image), Art.numbered(4, 4));
    }
    Path file = Files.writeString(folder.resolve("hero.txt"), text);
    return Opener.open(List.of(file), SheetOptions.NONE);
  }

  private static String imageOf(LoadedDocument opened) {
    return opened.document().sheets().get(0).image();
  }
}
