package framewalk.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.Clips;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Git LFS pointers and archives, given in place of the art. */
class WrappersTest extends CommandFixture {
  private static final String PULL = "git lfs pull";

  private void pointer(String name) throws IOException {
    Files.writeString(
        folder.resolve(name),
        "version https://git-lfs.github.com/spec/v1\r\noid sha256:"
            + "4d".repeat(32)
            + "\r\nsize 9\r\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.png", "a.aseprite", "a.json", "a.clips.json", "a.tres", "a.xml", "a"})
  void aPointerIsNamedUnderAnyFileName(String name) throws IOException {
    pointer(name);
    assertThat(run("info ./" + name).complaint(1))
        .startsWith(name + ": this is a Git LFS")
        .contains(PULL);
    assertThat(run("detect ./" + name).complaint(1)).contains(PULL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<TextureAtlas imagePath='sheet.png'><SubTexture name='a' x='0' y='0' width='8' height='8'/></TextureAtlas>",
        "[gd_resource type=\"SpriteFrames\" format=3]\n[ext_resource type=\"Texture2D\" path=\"sheet.png\" id=\"1\"]\n[resource]\nanimations = [{\"frames\": [{\"duration\": 1.0, \"texture\": ExtResource(\"1\")}], \"name\": &\"a\"}]",
        "Include sheet.png\nTexture t { filename=sheet.png }\nAnimation a { texture=t rect=0,0,8,8 frames=1 }"
      })
  void aPointerIsNamedWhenADataFileLeadsToIt(String data) throws IOException {
    pointer("sheet.png");
    Files.writeString(folder.resolve("data.txt"), data);
    assertThat(run("info ./data.txt").err()).last().asString().contains("sheet.png", PULL);
  }

  @Test
  void aPointerIsNamedWhenAClipFileLeadsToIt() throws IOException {
    pointer("sheet.png");
    clipFile(Clips.documentOf(Clips.clipOf(1)));
    assertThat(run("info ./a.clips.json").complaint(1)).contains("sheet.png", PULL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pack.zip", "pack.png", "pack.json"})
  void aZipIsToBeUnpacked(String name) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      zip.setLevel(0);
      zip.putNextEntry(new ZipEntry("hero.xml"));
      zip.write("\n<TextureAtlas imagePath='hero.png'><SubTexture/>".getBytes(ISO_8859_1));
    }
    assertThat(run("info ./" + name).complaint(1)).contains(name, "ZIP", "unpack");
    assertThat(run("detect ./" + name).complaint(1)).contains("ZIP", "unpack");
    assertThat(run("info ./").complaint(1)).contains(name);
  }

  @ParameterizedTest
  @CsvSource({"526172211a070100,RAR", "377abcaf271c0004,7z", "1f8b0800,gzip", "fd377a585a00,xz"})
  void otherArchivesAreToo(String start, String kind) throws IOException {
    Files.write(folder.resolve("pack"), HexFormat.of().parseHex(start + "00".repeat(40)));
    assertThat(run("info ./pack").complaint(1)).contains(kind, "unpack");
  }
}
