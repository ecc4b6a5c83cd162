package framewalk.formats.texturepacker;

import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SheetList;
import framewalk.formats.read.SourceFile;
import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads TexturePacker's JSON as a hash, an array or Phaser's multi-atlas, with PixiJS's animations
 * or Phaser's animation files. Aseprite's JSON has the same shape, so its reader must be asked
 * first.
 */
public final class TexturePackerReader implements FormatReader {
  /** Games often keep their atlases in folders below their one animation file. */
  private static final int ATLAS_DEPTH = 3;

  @Override
  public boolean recognises(SourceFile file) {
    if (!file.startsAsJson()) {
      return false;
    }
    try {
      return AtlasPage.isAtlas(file.json()) || PhaserAnimation.isFile(file.json());
    } catch (FramewalkException damaged) {
      return Stream.of("\"frames\"", "\"textures\"", "\"anims\"").anyMatch(file.head()::contains);
    }
  }

  @Override
  public Imported read(SourceFile file) {
    SheetList sheets = new SheetList(file);
    Set<String> warnings = new LinkedHashSet<>();
    boolean onlyAnimations = PhaserAnimation.isFile(file.json()) && !AtlasPage.isAtlas(file.json());
    List<Clip> clips =
        onlyAnimations ? fromAnimations(file, sheets, warnings) : fromAtlas(file, sheets, warnings);
    return Imported.of(sheets.sheets(), clips, warnings);
  }

  private static List<Clip> fromAnimations(
      SourceFile file, SheetList sheets, Set<String> warnings) {
    List<PhaserAnimation> animations = PhaserAnimation.allIn(file.json());
    Map<String, Path> atlases = new Neighbours(file, ATLAS_DEPTH, warnings).atlasesFor(animations);
    return new PhaserTextures(file, atlases, sheets, warnings).clips(animations);
  }

  private static List<Clip> fromAtlas(SourceFile file, SheetList sheets, Set<String> warnings) {
    AtlasPack pack = new AtlasPack(file, sheets, warnings);
    List<Clip> clips = new ArrayList<>(new PixiAnimations(pack, warnings).clips());
    if (clips.isEmpty()) {
      Optional<List<Clip>> animated = withAnimationsBeside(file, sheets, warnings);
      if (animated.isPresent()) {
        return animated.get();
      }
    }
    clips.addAll(
        pack.rest(
            AtlasPage.listsTextures(file.json())
                ? PhaserTextures::centredByDefault
                : frame -> frame));
    return clips;
  }

  /** Empty if no animation in the atlas's folder uses it. */
  private static Optional<List<Clip>> withAnimationsBeside(
      SourceFile atlas, SheetList sheets, Set<String> warnings) {
    Neighbours neighbours = new Neighbours(atlas, 1, warnings);
    Map<Path, List<PhaserAnimation>> files = neighbours.animations();
    Map<String, Path> atlases =
        neighbours.atlasesFor(files.values().stream().flatMap(List::stream).toList());
    List<PhaserAnimation> used = new ArrayList<>();
    files.forEach(
        (path, animations) -> {
          for (PhaserAnimation animation : animations) {
            if (animation.steps().stream()
                .anyMatch(step -> atlas.path().equals(atlases.get(step.texture())))) {
              used.add(animation);
              atlas.related(path); // From now on a change in that file changes the import.
            }
          }
        });
    return used.isEmpty()
        ? Optional.empty()
        : Optional.of(new PhaserTextures(atlas, atlases, sheets, warnings).clips(used));
  }
}
