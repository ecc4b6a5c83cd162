package framewalk.clipfile;

import static framewalk.json.JsonText.array;
import static framewalk.json.JsonText.object;

import framewalk.json.GridJson;
import framewalk.json.JsonText;
import framewalk.json.JsonText.Members;
import framewalk.model.Blend;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Frame;
import framewalk.model.HexColor;
import framewalk.model.Layer;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.SavedExport;
import framewalk.model.Sheet;
import framewalk.model.Source;
import framewalk.model.TintMode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lays a document out: a fixed order of keys and one frame a line. A clip always states how it
 * plays, so that a game needs no table of defaults; rarer keys appear only when they are set.
 */
final class DocumentWriter {
  private DocumentWriter() {}

  static JsonText write(Document document) {
    List<SavedExport> exports = document.exports();
    return object()
        .put("format", ClipFile.FORMAT)
        .put("version", ClipFile.VERSION)
        .put("sheets", array(document.sheets(), DocumentWriter::sheet).spread())
        .put("clips", array(document.clips(), DocumentWriter::clip).spread())
        .put("exports", exports.isEmpty() ? null : array(exports, DocumentWriter::export).spread())
        .putAll(document.extras())
        .spread();
  }

  private static JsonText sheet(Sheet sheet) {
    List<Layer> layers = sheet.layers();
    return object()
        .put("image", sheet.image())
        .put("layers", layers.isEmpty() ? null : array(layers, DocumentWriter::layer).spread())
        .put("colorKey", ifSet(sheet.colorKey(), rgb -> color(0xff000000 | rgb)))
        .put(
            "grid",
            ifSet(sheet.grid(), grid -> GridJson.of(grid).putAll(sheet.extras().inside("grid"))))
        .putAll(sheet.extras())
        .spread();
  }

  private static JsonText layer(Layer layer) {
    return object()
        .put("image", layer.image())
        .put("visible", layer.visible())
        .putAll(layer.extras());
  }

  private static JsonText export(SavedExport export) {
    return object()
        .put("format", export.format())
        .put("output", export.output())
        .putAll(export.options());
  }

  private static JsonText clip(Clip clip) {
    Extras extras = clip.extras();
    Look look = clip.look();
    return object()
        .put("name", clip.name())
        .put("fps", clip.fps())
        .put("direction", JsonText.of(clip.mode().direction()))
        .put("pingPong", clip.mode().pingPong())
        .put("loop", clip.mode().loop())
        .put("hotspot", point(clip.hotspot(), extras.inside("hotspot")))
        .put("flipX", clip.flip().x())
        .put("flipY", clip.flip().y())
        .put("flipHotspot", clip.flip().hotspot())
        .put("tintMode", look.tintMode() == TintMode.MULTIPLY ? null : JsonText.of(look.tintMode()))
        .put("tint", ifSet(look.tint(), DocumentWriter::color))
        .put("blend", look.blend() == Blend.ALPHA ? null : JsonText.of(look.blend()))
        .put("z", unless(Look.PLAIN.z(), look.z()))
        .put("facing", ifSet(clip.facing(), JsonText::of))
        .put("velocity", ifSet(clip.velocity(), speed -> point(speed, extras.inside("velocity"))))
        .put("boxes", ifAny(clip.boxes(), DocumentWriter::box))
        .put("source", ifSet(clip.source(), DocumentWriter::source))
        .putAll(extras)
        .put("frames", array(clip.frames(), DocumentWriter::frame).spread())
        .spread();
  }

  private static JsonText source(Source source) {
    return object()
        .put("file", source.file())
        .put("name", ifSet(source.name(), JsonText::of))
        .putAll(source.details());
  }

  private static JsonText frame(Frame frame) {
    Extras extras = frame.extras();
    return rect(frame.area())
        .put("sheet", unless(0, frame.sheet()))
        .put("page", unless(0, frame.page()))
        .put("hold", unless(1, frame.hold()))
        .put("hotspot", ifSet(frame.hotspot(), own -> point(own, extras.inside("hotspot"))))
        .put("trim", ifSet(frame.trim(), trim -> rect(trim).putAll(extras.inside("trim"))))
        .put("rotation", unless(0, frame.rotation()))
        .put("events", ifAny(frame.events(), JsonText::of))
        .put("boxes", ifAny(frame.boxes(), DocumentWriter::box))
        .put("points", ifAny(frame.points(), DocumentWriter::namedPoint))
        .putAll(extras);
  }

  private static Members rect(Rect rect) {
    return object()
        .put("x", rect.x())
        .put("y", rect.y())
        .put("w", rect.width())
        .put("h", rect.height());
  }

  private static JsonText point(Point point, Extras extras) {
    return object().put("x", point.x()).put("y", point.y()).putAll(extras);
  }

  private static JsonText box(Box box) {
    return object()
        .put("name", box.name())
        .put("x", box.x())
        .put("y", box.y())
        .put("w", box.width())
        .put("h", box.height())
        .putAll(box.extras());
  }

  private static JsonText namedPoint(NamedPoint point) {
    return object()
        .put("name", point.name())
        .put("x", point.position().x())
        .put("y", point.position().y())
        .putAll(point.extras());
  }

  private static JsonText color(int argb) {
    return JsonText.of(HexColor.format(argb));
  }

  private static @Nullable JsonText unless(double usual, double value) {
    return value == usual ? null : JsonText.of(value);
  }

  private static <T> @Nullable JsonText ifSet(@Nullable T value, Function<T, JsonText> write) {
    return value == null ? null : write.apply(value);
  }

  private static <T> @Nullable JsonText ifAny(List<T> items, Function<T, JsonText> write) {
    return items.isEmpty() ? null : array(items, write);
  }
}
