package framewalk.formats.hge;

import framewalk.formats.read.SheetList;
import framewalk.formats.read.SubfolderSearch;
import framewalk.model.FramewalkException;
import framewalk.model.Size;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The images that sprites and animations use, as sheets. Unused textures are never looked for. */
final class HgeTextures {
  private final Script script;
  private final GameFolder game;
  private final SheetList sheets;
  private final SubfolderSearch subfolders;
  private final Map<Integer, Optional<Size>> sizes = new HashMap<>();

  HgeTextures(Script script, GameFolder game, SheetList sheets, SubfolderSearch subfolders) {
    this.subfolders = subfolders;
    this.script = script;
    this.game = game;
    this.sheets = sheets;
  }

  /** Empty if it has none. A name that no {@code Texture} has is a file's. */
  String pathOf(Block sprite) {
    String name = sprite.text("texture", 0);
    return script
        .find(Keywords.TEXTURE, name)
        .map(texture -> texture.text("filename", 0))
        .orElse(name);
  }

  /** Whether its texture is not defined, and does not look like a file either. */
  boolean isUnknown(Block sprite) {
    String name = sprite.text("texture", 0);
    return !name.contains(".")
        && script.find(Keywords.TEXTURE, name).isEmpty()
        && game.find(name).isEmpty();
  }

  /** An image that is nowhere is still listed, to be located later. */
  int sheetOf(Block sprite) {
    String path = pathOf(sprite);
    return sheets.indexOf(
        game.find(path).or(() -> subfolders.find(path)).orElseGet(() -> game.expected(path)));
  }

  /** Empty if the image cannot be read. */
  Optional<Size> sizeOf(int sheet) {
    return sizes.computeIfAbsent(sheet, this::readSize);
  }

  private Optional<Size> readSize(int sheet) {
    try {
      return Optional.of(sheets.sizeOf(sheet));
    } catch (FramewalkException unreadable) {
      // The other clips can still be had, and showing the sheet will name the cause.
      return Optional.empty();
    }
  }
}
