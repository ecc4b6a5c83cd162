package framewalk.formats.hge;

import framewalk.formats.hge.Keywords.Flag;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Look;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.model.TintMode;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns sprites and animations into clips. A sprite is a clip of one frame. */
final class BlockClips {
  private static final double USUAL_FPS = 12;
  private static final Pattern COLOR = Pattern.compile("(?:0[xX])?(\\p{XDigit}{1,8})(?://.*)?");

  private final HgeTextures textures;
  private final ScriptWarnings warnings;

  BlockClips(HgeTextures textures, ScriptWarnings warnings) {
    this.textures = textures;
    this.warnings = warnings;
  }

  static int frameCount(Block block) {
    return isAnimation(block) ? Math.max(1, (int) block.numberOr("frames", 1)) : 1;
  }

  private static boolean isAnimation(Block block) {
    return block.type().equals(Keywords.ANIMATION);
  }

  /** Empty for a block that shows no picture, such as one that is only a base. */
  Optional<Clip> clipOf(Block block) {
    if (textures.pathOf(block).isBlank() || !FirstCell.of(block).hasPixels()) {
      warnings.add(block, "lacks a texture or a rect with a size, and was left out; give it both");
      return Optional.empty();
    }
    try {
      boolean flipX = block.truth("flip", 0);
      boolean flipY = block.truth("flip", 1);
      Clip clip =
          Clip.of(block.name().isBlank() ? "clip" : block.name(), framesOf(block))
              .withHotspot(new Point(block.number("hotspot", 0), block.number("hotspot", 1)))
              .withFlip(flipX || flipY ? new Flip(flipX, flipY, /* hotspot= */ false) : Flip.NONE)
              .withLook(lookOf(block));
      return Optional.of(
          isAnimation(block) ? clip.withFps(fpsOf(block)).withMode(modeOf(block)) : clip);
    } catch (FramewalkException e) {
      throw new FramewalkException(block.place() + ": in " + block + ", " + e.getMessage(), e);
    }
  }

  private List<Frame> framesOf(Block block) {
    FirstCell first = FirstCell.of(block);
    if (!first.isWhole()) {
      warnings.add(block, "has a fractional rect, which was rounded; check its frames");
    }
    if (textures.isUnknown(block)) {
      warnings.add(
          block, "uses a Texture that is not defined; define it, or open the game's main script");
    }
    int sheet = textures.sheetOf(block);
    IntFunction<Rect> cells = isAnimation(block) ? cellsOf(block, first, sheet) : first::inRow;
    return IntStream.range(0, frameCount(block))
        .mapToObj(n -> Frame.of(cells.apply(n)).withSheet(sheet))
        .toList();
  }

  private IntFunction<Rect> cellsOf(Block block, FirstCell first, int sheet) {
    Optional<Size> size = textures.sizeOf(sheet);
    if (size.isEmpty()) {
      if (frameCount(block) > 1) {
        warnings.add(
            block,
            "wraps at the edge of an image that cannot be read, so its frames were put in one row; restore the image and import again");
      }
      return first::inRow;
    }
    int width = size.get().width();
    IntFunction<Rect> cells = first.width() > width ? first::inRow : n -> first.wrapped(n, width);
    if (!Rect.of(size.get()).contains(cells.apply(frameCount(block) - 1))) {
      warnings.add(block, "runs off its texture; check its rect and frames");
    }
    return cells;
  }

  private double fpsOf(Block block) {
    double fps = block.numberOr("fps", USUAL_FPS);
    if (fps > 0) {
      return fps;
    }
    warnings.add(block, "has no fps above 0, so it was given 12; set the rate that you want");
    return USUAL_FPS;
  }

  private static PlayMode modeOf(Block block) {
    return new PlayMode(
        block.has(Flag.REVERSE) ? PlayMode.Direction.REVERSE : PlayMode.Direction.FORWARD,
        block.has(Flag.PING_PONG),
        !block.has(Flag.ONCE));
  }

  private Look lookOf(Block block) {
    if (block.has(Flag.WRITE_Z)) {
      warnings.add(block, "has ZWRITE, which a clip does not keep; set it in the game");
    }
    double z = block.numberOr("zorder", Look.PLAIN.z());
    if (z < 0 || z > 1) {
      warnings.add(block, "has a zorder outside 0 to 1, so the nearer end was taken; check it");
    }
    TintMode mode = block.has(Flag.ADD_COLOR) ? TintMode.ADD : TintMode.MULTIPLY;
    int color = colorOf(block);
    return new Look(
        mode,
        color == mode.neutral() ? null : color,
        block.has(Flag.ADD_LIGHT) ? Blend.ADD : Blend.ALPHA,
        Math.max(0, Math.min(1, z)));
  }

  private int colorOf(Block block) {
    Matcher color = COLOR.matcher(block.text("color", 0));
    if (color.matches()) {
      return HexFormat.fromHexDigits(color.group(1));
    }
    if (block.values().containsKey("color")) {
      warnings.add(
          block, "has a color that is not hexadecimal, so white was taken; write AARRGGBB");
    }
    return 0xffffffff;
  }
}
