package framewalk.clipfile;

import framewalk.json.JsonFields;
import framewalk.json.JsonValue;
import framewalk.model.Blend;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Source;
import framewalk.model.TintMode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the clips of one file. */
final class ClipReader {
  private final int sheetCount;
  private final Set<String> names = new HashSet<>();

  ClipReader(int sheetCount) {
    this.sheetCount = sheetCount;
  }

  Clip clip(JsonValue value) {
    JsonFields fields = new JsonFields(value);
    JsonValue nameValue = fields.required("name");
    String name = nameValue.asText();
    if (!names.add(name)) {
      throw nameValue.error("an earlier clip is also named \"" + name + "\"; rename one");
    }
    Clip named = nameValue.check(() -> Clip.of(name, List.of()));
    List<Frame> frames = fields.required("frames").asList(this::frame);
    Clip clip = fields.check(() -> named.withFrames(frames));
    return fields
        .apply(clip, "fps", JsonValue::asNumber, Clip::withFps)
        .withMode(mode(fields))
        .withHotspot(fields.part("hotspot", ClipReader::point).orElse(Point.ORIGIN))
        .withFlip(flip(fields))
        .withLook(look(fields))
        .withFacing(fields.optional("facing").map(word -> word.asEnum(Facing.class)).orElse(null))
        .withVelocity(fields.part("velocity", ClipReader::point).orElse(null))
        .withBoxes(fields.list("boxes", ClipReader::box))
        .withSource(fields.optional("source").map(ClipReader::source).orElse(null))
        .withExtras(fields.rest());
  }

  private static PlayMode mode(JsonFields fields) {
    PlayMode mode = PlayMode.LOOP;
    mode =
        fields.apply(
            mode,
            "direction",
            word -> word.asEnum(PlayMode.Direction.class),
            PlayMode::withDirection);
    mode = fields.apply(mode, "pingPong", JsonValue::asBoolean, PlayMode::withPingPong);
    return fields.apply(mode, "loop", JsonValue::asBoolean, PlayMode::withLoop);
  }

  private static Flip flip(JsonFields fields) {
    Flip flip = fields.apply(Flip.NONE, "flipX", JsonValue::asBoolean, Flip::withX);
    flip = fields.apply(flip, "flipY", JsonValue::asBoolean, Flip::withY);
    return fields.apply(flip, "flipHotspot", JsonValue::asBoolean, Flip::withHotspot);
  }

  private static Look look(JsonFields fields) {
    Look look = fields.apply(Look.PLAIN, "tint", DocumentReader::color, Look::withTint);
    look = fields.apply(look, "tintMode", word -> word.asEnum(TintMode.class), Look::withTintMode);
    look = fields.apply(look, "blend", word -> word.asEnum(Blend.class), Look::withBlend);
    return fields.apply(look, "z", JsonValue::asNumber, Look::withZ);
  }

  private static Source source(JsonValue value) {
    JsonFields fields = new JsonFields(value);
    String file = DocumentReader.file(fields.required("file"));
    String name = fields.optional("name").map(JsonValue::asText).orElse(null);
    return new Source(file, name, fields.rest());
  }

  private Frame frame(JsonValue value) {
    JsonFields fields = new JsonFields(value);
    if (sheetCount == 0) {
      throw value.error("a frame needs a sheet; list one in \"sheets\"");
    }
    Frame frame = fields.apply(Frame.of(rect(fields)), "sheet", this::sheetIndex, Frame::withSheet);
    frame = fields.apply(frame, "page", JsonValue::asInt, Frame::withPage);
    frame = fields.apply(frame, "hold", JsonValue::asNumber, Frame::withHold);
    return fields
        .apply(frame, "rotation", JsonValue::asInt, Frame::withRotation)
        .withHotspot(fields.part("hotspot", ClipReader::point).orElse(null))
        .withTrim(fields.part("trim", ClipReader::rect).orElse(null))
        .withEvents(fields.list("events", JsonValue::asText))
        .withBoxes(fields.list("boxes", ClipReader::box))
        .withPoints(fields.list("points", ClipReader::namedPoint))
        .withExtras(fields.rest());
  }

  private int sheetIndex(JsonValue value) {
    int index = value.asInt();
    if (index >= sheetCount) {
      throw value.error(
          "there is no sheet " + index + "; the last in \"sheets\" is " + (sheetCount - 1));
    }
    return index;
  }

  private static Rect rect(JsonFields fields) {
    int x = Bounded.whole(fields.required("x"), Bounded.FARTHEST_BACK);
    int y = Bounded.whole(fields.required("y"), Bounded.FARTHEST_BACK);
    int width = Bounded.whole(fields.required("w"), 0);
    int height = Bounded.whole(fields.required("h"), 0);
    return new Rect(x, y, width, height);
  }

  private static Point point(JsonFields fields) {
    double x = Bounded.number(fields.required("x"), Bounded.FARTHEST_BACK);
    double y = Bounded.number(fields.required("y"), Bounded.FARTHEST_BACK);
    return new Point(x, y);
  }

  private static Box box(JsonValue value) {
    JsonFields fields = new JsonFields(value);
    String name = Bounded.name(fields.required("name"));
    Point corner = point(fields);
    double width = Bounded.number(fields.required("w"), 0);
    double height = Bounded.number(fields.required("h"), 0);
    return new Box(name, corner.x(), corner.y(), width, height, fields.rest());
  }

  private static NamedPoint namedPoint(JsonValue value) {
    JsonFields fields = new JsonFields(value);
    String name = Bounded.name(fields.required("name"));
    Point position = point(fields);
    return new NamedPoint(name, position, fields.rest());
  }
}
