package framewalk.reimport;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Frame;
import framewalk.model.Source;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The link of a pasted clip to its source. The clip needs it to find its art when the source is
 * packed again. But the source never removes such a clip, and brings no other animations for it.
 */
public final class CopiedLinks {
  private static final String COPY = "copy";

  private CopiedLinks() {}

  /**
   * The clip as it can join the document, whose sheets and paths it uses already. A source feeds
   * one set of sheets, so the link is cut if the document follows that source on other sheets.
   */
  public static Clip in(Document document, Clip clip) {
    Source source = clip.source();
    if (source == null) {
      return clip;
    }
    Set<Integer> followed =
        document.clips().stream()
            .filter(each -> each.source() != null && each.source().file().equals(source.file()))
            .flatMap(each -> each.frames().stream())
            .map(Frame::sheet)
            .collect(Collectors.toSet());
    if (!followed.isEmpty()
        && clip.frames().stream().map(Frame::sheet).noneMatch(followed::contains)) {
      return clip.withSource(null);
    }
    Map<String, String> details = new LinkedHashMap<>(source.details().json());
    details.remove(KnownAnimations.LIST);
    details.put(COPY, "true");
    return clip.withSource(
        new Source(source.file(), source.name(), new Extras(details, source.details().nested())));
  }

  static boolean isCopy(Link link) {
    return "true".equals(link.source().details().json().get(COPY));
  }
}
