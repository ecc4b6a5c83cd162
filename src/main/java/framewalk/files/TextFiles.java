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
import java.util.List;
import java.util.Optional;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads text files, in the encoding that their byte-order mark names or else in UTF-8. */
public final class TextFiles {
  private static final long LARGEST = 256L << 20;

  /** A file's text with no byte-order mark, and whether it was in a code page and not Unicode. */
  public record Text(String content, boolean inCodePage) {}

  private TextFiles() {}

  public static String read(Path file) {
    return read(file, List.of()).content();
  }

  /** For a format that allows code pages: a file that is not Unicode gets the first that fits. */
  public static Text read(Path file, List<String> codePages) {
    byte[] bytes = bytesOf(file);
    Optional<String> unicode = decoded(bytes, charsetOf(bytes));
    if (unicode.isPresent()) {
      return new Text(Wrappers.unlessPointer(withoutMark(unicode.get()), file), false);
    }
    // An archive that holds a text file has that text in it, and Latin-1 would accept the rest.
    Optional<String> archive = Wrappers.problemWith(bytes);
    return codePages.stream()
        .filter(name -> archive.isEmpty() && Charset.isSupported(name))
        .flatMap(name -> decoded(bytes, Charset.forName(name)).stream())
        .map(content -> new Text(content, true))
        .findFirst()
        .orElseThrow(
            () ->
                new FramewalkException(archive.orElse("it is not UTF-8 text; save it as UTF-8"))
                    .at(file));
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
        return Wrappers.unlessPointer(withoutMark(new String(head, charsetOf(head))), file);
      }
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  private static byte[] bytesOf(Path file) {
    try {
      if (Files.size(file) > LARGEST) {
        throw new FramewalkException("it is over the limit of 256 MB for a text file; split it")
            .at(file);
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  private static Charset charsetOf(byte[] bytes) {
    String marked = UniversalDetector.detectCharsetFromBOM(bytes);
    return marked != null && Charset.isSupported(marked)
        ? Charset.forName(marked)
        : StandardCharsets.UTF_8;
  }

  /** A decoder refuses bad bytes, where {@code new String} would put a wrong letter in a name. */
  private static Optional<String> decoded(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  private static String withoutMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
