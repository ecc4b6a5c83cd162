package framewalk.edit;

import framewalk.json.JsonText;
import framewalk.model.Document;
import framewalk.model.Extras;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a document that are beside its sheets, clips and exports. */
public final class ExtraKeys {
  /** The animations that the clips' sources had when they were last imported. */
  public static final String IMPORTED = "imported";

  private ExtraKeys() {}

  /** A null value removes the key. */
  public static Document with(Document document, String key, @Nullable JsonText value) {
    Map<String, String> json = new LinkedHashMap<>(document.extras().json());
    json.compute(key, (same, old) -> value == null ? null : value.text());
    return new Document(
        document.sheets(),
        document.clips(),
        document.exports(),
        new Extras(json, document.extras().nested()));
  }
}
