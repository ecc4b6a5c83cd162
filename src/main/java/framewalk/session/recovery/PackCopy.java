package framewalk.session.recovery;

import framewalk.json.JsonFields;
import framewalk.json.JsonParsing;
import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.session.disk.TrackedFile;
import framewalk.session.pack.PackEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The unsaved cards of a pack. */
public record PackCopy(Path folder, List<PackEntry> entries) implements Recovery.Work {
  private static final String KEY = "packCopy";

  @Override
  public String text() {
    return JsonText.object()
        .put(KEY, folder.toString())
        .put("cards", JsonText.array(entries, PackCopy::textOf))
        .text();
  }

  private static JsonText textOf(PackEntry entry) {
    Optional<TrackedFile> file = entry.trackedFile();
    RecoveryCopy copy =
        new RecoveryCopy(
            entry.document(),
            entry.name(),
            entry.base(),
            entry.clipFile().orElse(null),
            file.map(TrackedFile::known).orElse(""));
    return JsonText.object()
        .put("shownUnder", entry.folder())
        .put("files", JsonText.array(entry.files(), path -> JsonText.of(path.toString())))
        .put("copy", copy.text());
  }

  /** Empty if the text is the copy of one document. */
  static Optional<PackCopy> parse(String text) {
    JsonFields fields = new JsonFields(JsonParsing.parse(text));
    return fields
        .optional(KEY)
        .map(
            folder ->
                new PackCopy(
                    RecoveryCopy.pathIn(folder),
                    fields.required("cards").asList(PackCopy::entryIn)));
  }

  private static PackEntry entryIn(JsonValue card) {
    JsonFields fields = new JsonFields(card);
    RecoveryCopy copy = RecoveryCopy.parse(fields.required("copy").asText());
    return PackEntry.edited(
        copy.name(),
        fields.required("shownUnder").asText(),
        fields.required("files").asList(RecoveryCopy::pathIn),
        copy.document(),
        copy.folder(),
        copy.trackedFile());
  }
}
