package framewalk.session.clipboard;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What was last copied in any tab. It holds no pixels, and nothing that keeps a tab alive. */
public final class Clipboard {
  private @Nullable Excerpt content;

  Optional<Excerpt> content() {
    return Optional.ofNullable(content);
  }

  void put(Excerpt excerpt) {
    content = excerpt;
  }
}
