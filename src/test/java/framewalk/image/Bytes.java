package framewalk.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;

/** Builds a test file field by field. */
final class Bytes {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  Bytes u8(int... values) {
    for (int value : values) {
      out.write(value);
    }
    return this;
  }

  Bytes le16(int... values) {
    for (int value : values) {
      u8(value, value >> 8);
    }
    return this;
  }

  Bytes le32(int... values) {
    for (int value : values) {
      le16(value, value >> 16);
    }
    return this;
  }

  Bytes be16(int... values) {
    for (int value : values) {
      u8(value >> 8, value);
    }
    return this;
  }

  Bytes be32(int... values) {
    for (int value : values) {
      be16(value >> 16, value);
    }
    return this;
  }

  Bytes text(String text) {
    return add(text.getBytes(ISO_8859_1));
  }

  Bytes add(byte[] bytes) {
    out.writeBytes(bytes);
    return this;
  }

  Bytes add(Bytes bytes) {
    return add(bytes.toArray());
  }

  int length() {
    return out.size();
  }

  byte[] toArray() {
    return out.toByteArray();
  }
}
