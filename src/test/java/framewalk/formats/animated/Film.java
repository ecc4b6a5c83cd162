package framewalk.formats.animated;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.write.ExportResult;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An animated file as the JDK's decoders see it, with 0 for every clear pixel. */
record Film(List<Pixels> pictures, List<Double> ms, List<Rect> patches, boolean loops) {
  static Film of(ExportResult.Output file) {
    try {
      byte[] bytes = file.content().get();
      return file.name().endsWith(".gif") ? ofGif(bytes) : ofApng(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A loop is taken from its second pass, on a canvas that was not wiped, to show any ghost. */
  private static Film ofGif(byte[] bytes) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
    Film film = empty(new String(bytes, ISO_8859_1).contains("NETSCAPE2.0\3\1\0\0"));
    Pixels canvas = new Pixels(reader.getWidth(0), reader.getHeight(0));
    int count = reader.getNumImages(true);
    for (int i = film.loops ? -count : 0; i < count; i++) {
      int index = Math.floorMod(i, count);
      IIOMetadataNode tree =
          (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
      Pixels patch = pixelsOf(reader.read(index));
      Rect area =
          patch
              .bounds()
              .moved(
                  Integer.parseInt(value(tree, "ImageDescriptor", "imageLeftPosition")),
                  Integer.parseInt(value(tree, "ImageDescriptor", "imageTopPosition")));
      drawOver(patch, area, canvas);
      if (i >= 0) {
        film.add(
            canvas,
            10 * Double.parseDouble(value(tree, "GraphicControlExtension", "delayTime")),
            area);
      }
      if (!value(tree, "GraphicControlExtension", "disposalMethod").equals("doNotDispose")) {
        canvas.fill(area, 0);
      }
    }
    return film;
  }

  private static String value(IIOMetadataNode tree, String element, String attribute) {
    return ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute);
  }

  /** Knows only frames that replace their area and stay. Each is wrapped as a PNG of its own. */
  private static Film ofApng(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    Pixels canvas = new Pixels(in.getInt(16), in.getInt(20));
    assertThat(new String(bytes, 37, 4, ISO_8859_1)).isEqualTo("acTL");
    Film film = empty(in.getInt(45) == 0);
    int control = 0;
    int number = 0;
    for (int at = 8; at < bytes.length; at += 12 + in.getInt(at)) {
      String name = new String(bytes, at + 4, 4, ISO_8859_1);
      if (name.startsWith("f")) {
        assertThat(in.getInt(at + 8)).isEqualTo(number++);
      }
      if (name.equals("fcTL")) {
        control = at + 12;
        assertThat(in.getShort(control + 20)).isZero();
      } else if (name.equals("IDAT") || name.equals("fdAT")) {
        int start = at + (name.equals("IDAT") ? 8 : 12);
        ByteBuffer png = ByteBuffer.allocate(57 + in.getInt(at)).put(bytes, 0, 33);
        png.put(16, bytes, control, 8).putInt(at + 8 + in.getInt(at) - start);
        png.put("IDAT".getBytes(ISO_8859_1)).put(bytes, start, png.getInt(33)).putInt(0);
        png.put(bytes, bytes.length - 12, 12);
        Pixels patch = pixelsOf(ImageIO.read(new ByteArrayInputStream(png.array())));
        Rect area = patch.bounds().moved(in.getInt(control + 8), in.getInt(control + 12));
        canvas.fill(area, 0);
        drawOver(patch, area, canvas);
        film.add(canvas, 1000.0 * in.getChar(control + 16) / in.getChar(control + 18), area);
      }
    }
    assertThat(film.pictures).hasSize(in.getInt(41));
    return film;
  }

  private static Film empty(boolean loops) {
    return new Film(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), loops);
  }

  private void add(Pixels canvas, double duration, Rect area) {
    pictures.add(canvas.crop(canvas.bounds()));
    ms.add(duration);
    patches.add(area);
  }

  private static Pixels pixelsOf(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    return new Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
  }

  private static void drawOver(Pixels patch, Rect area, Pixels canvas) {
    for (int y = 0; y < area.height(); y++) {
      for (int x = 0; x < area.width(); x++) {
        if (patch.get(x, y) >>> 24 != 0) {
          canvas.set(area.x() + x, area.y() + y, patch.get(x, y));
        }
      }
    }
  }

  double length() {
    return ms.stream().mapToDouble(Double::doubleValue).sum();
  }

  Pixels at(double time) {
    int index = 0;
    for (double end = ms.get(0); end <= time; end += ms.get(index)) {
      index++;
    }
    return pictures.get(index);
  }
}
