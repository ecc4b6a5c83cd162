package framewalk.reimport;

import framewalk.model.Document;
import java.util.List;

/**
 * A document brought up to date.
 *
 * @param warnings what was added here and has no place in the source any more, and then which clips
 *     were regrouped, renamed or removed
 */
public record Merged(Document document, List<String> warnings) {}
