package framewalk.packaging;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The icon in each system's format. Both containers take PNG files as they are. */
final class Icons {
  static final List<Integer> SIZES = List.of(16, 32, 48, 64, 128, 256, 512);

  private record IcnsSlot(String type, int size) {}

  /** The first four are for Retina screens, which have twice the pixels. */
  private static final List<IcnsSlot> ICNS_SLOTS =
      List.of(
          new IcnsSlot("ic11", 32),
          new IcnsSlot("ic12", 64),
          new IcnsSlot("ic13", 256),
          new IcnsSlot("ic14", 512),
          new IcnsSlot("ic07", 128),
          new IcnsSlot("ic08", 256),
          new IcnsSlot("ic09", 512));

  private Icons() {}

  static Path png(int size) {
    return Path.of("assets/icon/icon-" + size + ".png");
  }

  static Path writeIco(Path file) throws IOException {
    List<Integer> sizes = SIZES.stream().filter(size -> size <= 256).toList();
    ByteBuffer directory =
        ByteBuffer.allocate(6 + 16 * sizes.size()).order(ByteOrder.LITTLE_ENDIAN);
    directory.putShort((short) 0).putShort((short) 1).putShort((short) sizes.size());
    ByteArrayOutputStream images = new ByteArrayOutputStream();
    for (int size : sizes) {
      byte[] png = Files.readAllBytes(png(size));
      // Width and height, where 256 is written as 0; no palette; one plane of 32 bits.
      directory.put((byte) size).put((byte) size).putShort((short) 0);
      directory.putShort((short) 1).putShort((short) 32);
      directory.putInt(png.length).putInt(directory.capacity() + images.size());
      images.write(png);
    }
    return write(file, directory, images);
  }

  static Path writeIcns(Path file) throws IOException {
    ByteArrayOutputStream images = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(images);
    for (IcnsSlot slot : ICNS_SLOTS) {
      byte[] png = Files.readAllBytes(png(slot.size()));
      out.writeBytes(slot.type());
      out.writeInt(8 + png.length);
      out.write(png);
    }
    ByteBuffer header = ByteBuffer.allocate(8).put(new byte[] {'i', 'c', 'n', 's'});
    return write(file, header.putInt(8 + images.size()), images);
  }

  private static Path write(Path file, ByteBuffer header, ByteArrayOutputStream images)
      throws IOException {
    ByteBuffer whole = ByteBuffer.allocate(header.capacity() + images.size());
    return Files.write(file, whole.put(header.array()).put(images.toByteArray()).array());
  }
}
