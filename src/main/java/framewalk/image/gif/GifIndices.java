package framewalk.image.gif;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageIoDecoder;
import framewalk.task.Cancellation;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;

/**
 * Has the JDK's reader unpack one frame's palette indices, and counts the rows that it delivers,
 * because it says nothing when they run out early.
 */
final class GifIndices implements IIOReadUpdateListener {
  private static final int PALETTE_OF_256 = 0x87;
  private static final int PALETTE_LENGTH = 3 * 256;

  private int rows;

  private GifIndices() {}

  /** The data is the frame's code size and sub-blocks. Rows come in the order they are stored. */
  static Raster unpack(int width, int height, ByteBuffer data) throws IOException {
    ByteBuffer gif =
        ByteBuffer.allocate(25 + PALETTE_LENGTH + data.remaining()).order(ByteOrder.LITTLE_ENDIAN);
    gif.put("GIF89a".getBytes(ISO_8859_1)).putShort((short) width).putShort((short) height);
    gif.put((byte) PALETTE_OF_256).putShort((short) 0).put(new byte[PALETTE_LENGTH]);
    gif.put((byte) GifFile.FRAME).putInt(0).putShort((short) width).putShort((short) height);
    gif.put((byte) 0).put(data.duplicate());
    // The data may lack its closing zero, and a spare one does no harm.
    gif.put((byte) 0).put((byte) GifFile.TRAILER);

    GifIndices counter = new GifIndices();
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.addIIOReadUpdateListener(counter);
    Raster indices = ImageIoDecoder.read(reader, gif.array()).getRaster();
    Decoding.require(counter.rows >= height, Decoding.UNPACKABLE);
    return indices;
  }

  @Override
  public void imageUpdate(
      ImageReader source,
      BufferedImage image,
      int x,
      int y,
      int width,
      int height,
      int stepX,
      int stepY,
      int[] bands) {
    Cancellation.stopIfInterrupted();
    rows++;
  }

  @Override
  public void passStarted(
      ImageReader source,
      BufferedImage image,
      int pass,
      int minPass,
      int maxPass,
      int x,
      int y,
      int stepX,
      int stepY,
      int[] bands) {}

  @Override
  public void passComplete(ImageReader source, BufferedImage image) {}

  @Override
  public void thumbnailPassStarted(
      ImageReader source,
      BufferedImage image,
      int pass,
      int minPass,
      int maxPass,
      int x,
      int y,
      int stepX,
      int stepY,
      int[] bands) {}

  @Override
  public void thumbnailUpdate(
      ImageReader source,
      BufferedImage image,
      int x,
      int y,
      int width,
      int height,
      int stepX,
      int stepY,
      int[] bands) {}

  @Override
  public void thumbnailPassComplete(ImageReader source, BufferedImage image) {}
}
