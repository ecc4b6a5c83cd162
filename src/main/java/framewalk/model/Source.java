package framewalk.model;

import org.jspecify.annotations.Nullable;

/**
 * The other tool's file and animation that a clip came from.
 *
 * @param details whatever else a re-import needs to match the frames
 */
public record Source(String file, @Nullable String name, Extras details) {
  public Source {
    Check.notBlank("a source's file", file);
  }

  public Source withFile(String file) {
    return new Source(file, name, details);
  }
}
