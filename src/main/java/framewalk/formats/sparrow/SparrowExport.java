package framewalk.formats.sparrow;

import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.formats.write.JavaScript;
import framewalk.formats.write.PackedClips;
import framewalk.formats.write.UnrolledClip;
import framewalk.json.JsonText;
import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes one page and {@code NAME.xml}, whose regions are {@code CLIP0000} on, as they play. */
public final class SparrowExport {
  public static final List<ExportOption<?>> OPTIONS = PackedClips.OPTIONS;

  /** The root's attribute that says how many final digits of each name are the step's number. */
  static final String DIGITS = "fwDigits";

  private static final Pattern NOT_XML =
      Pattern.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\p{Cs}\\uFFFE\\uFFFF]");

  private SparrowExport() {}

  public static ExportResult export(ExportRequest request) {
    PackedClips packed = PackedClips.of(request).onOnePage("a Sparrow atlas");
    List<UnrolledClip> clips = UnrolledClip.allOf(packed, NOT_XML);
    // Engines sort names as text and find a clip by a prefix. With a 0 in front of every number,
    // "walk0" finds "walk" and not "walk_left".
    int longest = clips.stream().mapToInt(clip -> clip.steps().size()).max().orElse(1);
    int digits = Math.max(4, Integer.toString(longest - 1).length() + 1);
    String file = request.name() + ".xml";
    return packed
        .with(List.of(ExportResult.Output.text(file, xml(packed, clips, digits))))
        .carrying(Feature.EVENTS, Feature.BOXES, Feature.POINTS)
        .withWarnings(UnrolledClip.warnings(clips))
        .withLoader(loader(request, file, clips, digits));
  }

  private static String xml(PackedClips packed, List<UnrolledClip> clips, int digits) {
    StringBuilder out =
        new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas");
    Pixels page = packed.pages().get(0);
    out.append(text("imagePath", packed.pageName(0)))
        .append(numbers("width height " + DIGITS, page.width(), page.height(), digits))
        .append(">\n");
    for (UnrolledClip clip : clips) {
      for (int i = 0; i < clip.steps().size(); i++) {
        Cancellation.stopIfInterrupted();
        String number = String.format(Locale.ROOT, "%0" + digits + "d", i);
        appendRegion(out, clip.name() + number, clip.steps().get(i));
      }
    }
    return out.append("</TextureAtlas>\n").toString();
  }

  private static void appendRegion(StringBuilder out, String name, UnrolledClip.Step step) {
    Rect area = step.frame().area();
    Rect trim = step.trim();
    out.append("  <SubTexture")
        .append(text("name", name))
        .append(numbers("x y width height", area.x(), area.y(), area.width(), area.height()))
        .append(
            numbers(
                "frameX frameY frameWidth frameHeight",
                -trim.x(),
                -trim.y(),
                trim.width(),
                trim.height()))
        .append(numbers("pivotX pivotY", step.hotspot().x(), step.hotspot().y()));
    step.fields().forEach((key, value) -> out.append(text(key, value)));
    String marks = marksOf(step.frame());
    out.append(marks.isEmpty() ? "/>\n" : ">\n" + marks + "  </SubTexture>\n");
  }

  private static String marksOf(Frame frame) {
    StringBuilder out = new StringBuilder();
    frame.events().forEach(event -> out.append(mark("Event", event, "")));
    for (Box box : frame.boxes()) {
      out.append(
          mark(
              "Box",
              box.name(),
              numbers("x y width height", box.x(), box.y(), box.width(), box.height())));
    }
    for (NamedPoint point : frame.points()) {
      out.append(
          mark("Point", point.name(), numbers("x y", point.position().x(), point.position().y())));
    }
    return out.toString();
  }

  private static String mark(String element, String name, String attributes) {
    return "    <" + element + text("name", name) + attributes + "/>\n";
  }

  private static String numbers(String keys, double... values) {
    String[] names = keys.split(" ", -1);
    return IntStream.range(0, names.length)
        .mapToObj(i -> " " + names[i] + "=\"" + JsonText.of(values[i]).text() + "\"")
        .collect(Collectors.joining());
  }

  /** The JDK's XML writer leaves line breaks and tabs bare, and parsers read those as spaces. */
  private static String text(String key, String value) {
    StringBuilder out = new StringBuilder(" " + key + "=\"");
    NOT_XML
        .matcher(value)
        .replaceAll("_")
        .chars()
        .forEach(
            c ->
                out.append(
                    c < ' ' || "&<>\"".indexOf(c) >= 0 ? "&#" + c + ";" : Character.toString(c)));
    return out.append('"').toString();
  }

  private static String loader(
      ExportRequest request, String file, List<UnrolledClip> clips, int digits) {
    String key = JavaScript.string(request.textureKey());
    StringBuilder out = new StringBuilder("// Phaser 4, in preload():\n");
    out.append(
        "this.load.atlasXML(%s, %s, %s);\n// In create():\n"
            .formatted(key, JavaScript.address(request.pageName(0)), JavaScript.address(file)));
    for (UnrolledClip clip : clips) {
      out.append(
          String.format(
              Locale.ROOT,
              "this.anims.create({key: %s, frameRate: %s, repeat: %d, frames: this.anims.generateFrameNames(%s, {prefix: %1$s, end: %d, zeroPad: %d})});\n",
              JavaScript.string(clip.name()),
              JsonText.of(clip.fps()).text(),
              clip.clip().mode().loop() ? -1 : 0,
              key,
              clip.steps().size() - 1,
              digits));
    }
    return out
        + "this.add.sprite(100, 100, %s).play(%s);\n"
            .formatted(key, JavaScript.string(clips.get(0).name()));
  }
}
