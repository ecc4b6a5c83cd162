package framewalk.formats.hge;

import framewalk.formats.write.ExportResult;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Look;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.testing.ExportedFiles;
import framewalk.testing.Show;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Plays an exported script by HGE's rules, apart from our reader and its leniency. A run is cut by
 * division, as HGE does it, and not by the walk that laid it.
 */
final class WrittenScript {
  private static final Pattern ANIMATION =
      Pattern.compile("Animation \"([^\"\n]*)\"\n\\{\n(.*?)\n}\n", Pattern.DOTALL);

  private WrittenScript() {}

  static Show showOf(ExportResult result) {
    ExportedFiles files = new ExportedFiles(result);
    List<Sheet> sheets = new ArrayList<>();
    List<Clip> clips = new ArrayList<>();
    for (MatchResult block : ANIMATION.matcher(files.text("hero.res")).results().toList()) {
      Map<String, String> values =
          new HashMap<>(Map.of("flip", "false, false", "color", "FFFFFFFF"));
      block
          .group(2)
          .lines()
          .map(line -> line.strip().replace("\"", "").split(" = "))
          .forEach(pair -> values.put(pair[0], pair[1]));
      Sheet sheet = Sheet.of(values.get("texture"));
      if (!sheets.contains(sheet)) {
        sheets.add(sheet);
      }
      clips.add(
          clipOf(block.group(1), values, files.picture(sheet.image()).width())
              .withEachFrame(frame -> frame.withSheet(sheets.indexOf(sheet))));
    }
    return files.show(Document.of(sheets, clips));
  }

  private static Clip clipOf(String name, Map<String, String> values, int textureWidth) {
    double[] rect = numbers(values.get("rect"));
    Rect first = new Rect((int) rect[0], (int) rect[1], (int) rect[2], (int) rect[3]);
    List<Frame> frames =
        IntStream.range(0, Integer.parseInt(values.get("frames")))
            .mapToObj(n -> Frame.of(cell(first, n, textureWidth)))
            .toList();
    List<String> mode = List.of(values.get("mode").split(", "));
    double[] hotspot = numbers(values.get("hotspot"));
    String flip = values.get("flip");
    return Clip.of(name, frames)
        .withFps(Double.parseDouble(values.get("fps")))
        .withMode(
            new PlayMode(
                PlayMode.Direction.valueOf(mode.get(0)),
                mode.contains("PINGPONG"),
                mode.contains("LOOP")))
        .withHotspot(new Point(hotspot[0], hotspot[1]))
        .withFlip(new Flip(flip.startsWith("true"), flip.endsWith("true"), false))
        .withLook(Look.PLAIN.withTint(HexFormat.fromHexDigits(values.get("color"))));
  }

  static Rect cell(Rect first, int n, int textureWidth) {
    int inFirstRow = (textureWidth - first.x()) / first.width();
    if (n < inFirstRow) {
      return first.moved(n * first.width(), 0);
    }
    int columns = textureWidth / first.width();
    int later = n - inFirstRow;
    return first.moved(
        later % columns * first.width() - first.x(), (1 + later / columns) * first.height());
  }

  private static double[] numbers(String list) {
    return Arrays.stream(list.split(", ")).mapToDouble(Double::parseDouble).toArray();
  }
}
