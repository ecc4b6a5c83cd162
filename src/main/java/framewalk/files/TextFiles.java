package framewalk.files;

import framewalk.model.FramewalkException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Reads text files as editors save them: UTF-8, or UTF-16 with its byte-order mark. */
public final class TextFiles {
  private static final long LARGEST = 256L << 20;

  private TextFiles() {}

  public static String read(Path file) {
    try {
      if (Files.size(file) > LARGEST) {
        throw new FramewalkException("it is over the limit of 256 MB for a text file; split it")
            .at(file);
      }
      byte[] bytes = Files.readAllBytes(file);
      // A decoder refuses bad bytes where new String would put a mark in a name and go on.
      return Wrappers.unlessPointer(
          charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), file);
    } catch (CharacterCodingException e) {
      throw new FramewalkException("it is not UTF-8 text; save it as UTF-8", e).at(file);
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  /** The first bytes as text, with no byte-order mark and with no complaint if they are no text. */
  public static String head(Path file, int length) {
    try {
      // Opening a pipe would wait for ever.
      if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
        return "";
      }
      try (InputStream in = Files.newInputStream(file)) {
        byte[] head = in.readNBytes(length);
        return Wrappers.unlessPointer(
            new String(head, charsetOf(head)).replaceFirst("^\uFEFF", ""), file);
      }
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  private static Charset charsetOf(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    return mark == 0xfeff || mark == 0xfffe ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
  }
}
