package framewalk.formats.godot;

import static framewalk.formats.godot.Literals.entry;

import framewalk.model.Blend;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.List;

/** What SpriteFrames has no field for, kept in its metadata by each clip's name. */
public final class ClipMetadata {
  public static final String PROPERTY = "metadata/framewalk";

  private ClipMetadata() {}

  static String write(List<Pass> passes) {
    return Literals.tallDictionary(
        passes.stream().map(pass -> entry(pass.clip().name(), clipText(pass))));
  }

  private static String clipText(Pass pass) {
    Clip clip = pass.clip();
    List<String> entries = new ArrayList<>();
    Heading heading = clip.heading();
    if (heading != null) {
      entries.add(entry("facing", Literals.string(heading.facing().word())));
      if (heading.isDiagonal()) {
        entries.add(entry("heading", Literals.string(heading.word())));
      }
    }
    Point velocity = clip.velocity();
    if (velocity != null) {
      entries.add(entry("velocity", Literals.vector(velocity)));
    }
    if (clip.look().blend() == Blend.ADD) {
      entries.add(entry("blend", Literals.string("add")));
    }
    if (clip.look().z() != Look.PLAIN.z()) {
      entries.add(entry("z", Literals.real(clip.look().z())));
    }
    entries.add(
        entry("frames", Literals.tallArray(pass.steps().stream().map(ClipMetadata::frameText))));
    return Literals.dictionary(entries.stream());
  }

  private static String frameText(Frame step) {
    return Literals.dictionary(
        entry("events", Literals.strings(step.events())),
        entry("boxes", Literals.array(step.boxes().stream().map(ClipMetadata::boxText))),
        entry("points", Literals.array(step.points().stream().map(ClipMetadata::pointText))));
  }

  private static String boxText(Box box) {
    return Literals.dictionary(
        entry("name", Literals.string(box.name())),
        entry("rect", Literals.numbers("Rect2", box.x(), box.y(), box.width(), box.height())));
  }

  private static String pointText(NamedPoint point) {
    return Literals.dictionary(
        entry("name", Literals.string(point.name())),
        entry("position", Literals.vector(point.position())));
  }
}
