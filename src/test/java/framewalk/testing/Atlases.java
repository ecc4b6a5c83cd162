package framewalk.testing;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text of an atlas whose regions are 4×4 cells in a row, in each format that has one. */
public enum Atlases {
  JSON(
      "json",
      "{\"meta\": {\"image\": \"%s\"}, \"frames\": {%s}}",
      "\"%s\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 4, \"h\": 4}}",
      ","),
  SPARROW(
      "xml",
      "<TextureAtlas imagePath=\"%s\">%s</TextureAtlas>",
      "<SubTexture name=\"%s\" x=\"%d\" y=\"0\" width=\"4\" height=\"4\"/>",
      "\n"),
  LIBGDX("atlas", "%s\nfilter: Nearest, Nearest\n%s", "%s\nbounds: %d, 0, 4, 4", "\n");

  private final String extension;
  private final String whole;
  private final String region;
  private final String separator;

  Atlases(String extension, String whole, String region, String separator) {
    this.extension = extension;
    this.whole = whole;
    this.region = region;
    this.separator = separator;
  }

  public String fileName(String stem) {
    return stem + "." + extension;
  }

  public String text(String image, List<String> names) {
    return whole.formatted(
        image,
        IntStream.range(0, names.size())
            .mapToObj(i -> region.formatted(names.get(i), 4 * i))
            .collect(Collectors.joining(separator)));
  }
}
