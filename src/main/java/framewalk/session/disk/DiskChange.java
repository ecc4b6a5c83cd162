package framewalk.session.disk;

import framewalk.model.Document;
import org.jspecify.annotations.Nullable;

/**
 * What someone else has made of the open clip file.
 *
 * @param digest of the file's content; empty if the file is gone
 * @param document what it holds now, if it can be read
 * @param problem why it cannot, with its name
 */
public record DiskChange(String digest, @Nullable Document document, @Nullable String problem) {
  public boolean isRemoval() {
    return digest.isEmpty();
  }
}
