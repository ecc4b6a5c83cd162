package framewalk.files;

import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/** Short stand-ins for content, to tell whether it has changed by accident or by an honest edit. */
public final class Digests {
  private Digests() {}

  /** Two unrelated checksums. Starting Java's cryptography would be a tenth of a command's time. */
  public static String of(byte[] content) {
    StringBuilder digest = new StringBuilder().append(content.length);
    for (Checksum sum : List.<Checksum>of(new CRC32(), new Adler32())) {
      sum.update(content);
      digest.append('-').append(Long.toHexString(sum.getValue()));
    }
    return digest.toString();
  }
}
