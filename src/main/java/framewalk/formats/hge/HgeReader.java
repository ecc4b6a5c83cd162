package framewalk.formats.hge;

import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SheetList;
import framewalk.formats.read.SourceFile;
import framewalk.formats.read.SubfolderSearch;
import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import java.util.List;

/** Reads the sprites and animations of a resource script. */
public final class HgeReader implements FormatReader {
  @Override
  public boolean recognises(SourceFile file) {
    return ScriptRecognition.areIn(file);
  }

  @Override
  public Imported read(SourceFile file) {
    ScriptWarnings warnings = new ScriptWarnings();
    GameFolder game = new GameFolder(file.folder());
    Script script = Script.read(file, game, warnings);
    List<Block> blocks = script.spritesAndAnimations();
    checkFrameCount(blocks);

    SheetList sheets = new SheetList(file);
    BlockClips maker =
        new BlockClips(new HgeTextures(script, game, sheets, new SubfolderSearch(file)), warnings);
    List<Clip> clips = blocks.stream().flatMap(block -> maker.clipOf(block).stream()).toList();
    if (clips.isEmpty()) {
      throw new FramewalkException(
          "this HGE script has no Sprite or Animation with a texture and a rect; open the script that defines them, or an image");
    }
    return Imported.of(sheets.sheets(), clips, warnings.toList());
  }

  private static void checkFrameCount(List<Block> blocks) {
    long frames = 0;
    for (Block block : blocks) {
      frames += BlockClips.frameCount(block);
      if (frames > Limits.FRAMES) {
        throw new FramewalkException(
            block.place()
                + ": "
                + block
                + " takes it over the limit of a million frames; correct its frames");
      }
    }
  }
}
