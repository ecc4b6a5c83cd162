package framewalk.formats.godot.read;

import framewalk.formats.godot.read.TextResource.Section;
import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SheetList;
import framewalk.formats.read.SourceFile;
import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the SpriteFrames of Godot 3 and 4 from a {@code .tres} or a {@code .tscn}. */
public final class GodotReader implements FormatReader {
  @Override
  public boolean recognises(SourceFile file) {
    return TextResource.isText(file) || TextResource.isBinary(file);
  }

  @Override
  public Imported read(SourceFile source) {
    TextResource file = new TextResource(source);
    Project project = new Project(source);
    SheetList sheets = new SheetList(source);
    GodotLosses losses = new GodotLosses();
    SpriteFramesReader reader =
        new SpriteFramesReader(new GodotTextures(project, sheets, losses), losses);
    Map<Section, Placement> placements = placements(file, losses);
    Set<Section> seen = new HashSet<>();
    List<Clip> clips = new ArrayList<>();
    for (Section resource : file.resources()) {
      if (!isSpriteFrames(resource)) {
        continue;
      }
      Placement placement = placements.getOrDefault(resource, Placement.DEFAULT);
      if (!resource.isExternal()) {
        clips.addAll(reader.read(resource, placement));
        continue;
      }
      losses
          .attempt("a SpriteFrames is left out", () -> project.open(project.locate(resource)))
          .filter(seen::add)
          .ifPresent(other -> clips.addAll(readOther(reader, other, placement, project)));
    }
    if (clips.stream().flatMap(clip -> clip.frames().stream()).allMatch(f -> f.area().isEmpty())) {
      losses.failIfAnAttemptDid();
    }
    if (sheets.sheets().isEmpty() && file.animatesPictures()) {
      throw new FramewalkException(
          "its frames are set by an AnimationPlayer, which is not read; open the sprite sheet itself");
    }
    if (sheets.sheets().isEmpty()) {
      throw new FramewalkException(
          "it has no SpriteFrames with a picture; open the scene or .tres that holds an animated"
              + " sprite's frames, or else the sprite sheet itself");
    }
    warnOfUnreadParts(file, losses);
    return Imported.of(sheets.sheets(), clips, losses.warnings());
  }

  private static void warnOfUnreadParts(TextResource scene, GodotLosses losses) {
    if (scene.refersTo("PackedScene")) {
      losses.warn(
          "scenes", "the other scenes that it uses are left out; open each one that has a sprite");
    }
    if (scene.animatesPictures()) {
      losses.warn(
          "player",
          "an AnimationPlayer sets a sprite's frames, and its animations are left out; the clips"
              + " are those of the SpriteFrames, so compare their frames and timing with the game");
    } else if (scene.refersTo("Animation(Library)?")) {
      losses.warn(
          "player",
          "an AnimationPlayer's animations in other files are left out; if they set the sprite's"
              + " frames, compare the clips with the game");
    }
  }

  private static boolean isSpriteFrames(Section resource) {
    return resource.type().equals("SpriteFrames");
  }

  private static List<Clip> readOther(
      SpriteFramesReader reader, Section resource, Placement placement, Project project) {
    try {
      return reader.read(resource, placement);
    } catch (FramewalkException e) {
      throw e.at(project.nameOf(resource.file().source().path()));
    }
  }

  /** The first node to show a resource decides how its frames lie and play. */
  private static Map<Section, Placement> placements(TextResource scene, GodotLosses losses) {
    Map<Section, Placement> placements = new HashMap<>();
    for (Section node : scene.sprites()) {
      // An instance of another scene has no type, and a script's own property may share the name.
      if (node.type().isEmpty() || node.type().startsWith("AnimatedSprite")) {
        Section resource = scene.referent(node.spriteFrames().orElseThrow());
        Placement own = Placement.of(node);
        if (placements.computeIfAbsent(resource, first -> own).speedScale() != own.speedScale()) {
          losses.warn(
              "speeds",
              "nodes play one SpriteFrames at different speed_scales, and the first is used; check the clips' rate");
        }
        warnOfEffects(node.properties(), losses);
      }
    }
    return placements;
  }

  private static void warnOfEffects(GodotFields node, GodotLosses losses) {
    if (node.number("speed_scale", 1) == 0) {
      losses.warn("speed_scale", "a node's speed_scale of 0 is not applied; check the clips' rate");
    }
    if (node.find("modulate").or(() -> node.find("self_modulate")).isPresent()) {
      losses.warn("modulate", "a node's modulate colour is not applied; tint the clips to match");
    }
  }
}
