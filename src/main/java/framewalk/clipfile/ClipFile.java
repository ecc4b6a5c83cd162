package framewalk.clipfile;

import framewalk.json.JsonParsing;
import framewalk.model.Document;

/** The clip file format. */
public final class ClipFile {
  /** The end of a clip file's name. */
  public static final String SUFFIX = ".clips.json";

  static final String FORMAT = "framewalk";
  static final int VERSION = 1;

  private ClipFile() {}

  /**
   * Reads a clip file's text.
   *
   * @throws framewalk.model.FramewalkException with the line, column and key of the first fault
   */
  public static Document parse(String json) {
    return DocumentReader.read(JsonParsing.parse(json));
  }

  /** The text to save, as UTF-8. Equal documents give the same text on every system. */
  public static String format(Document document) {
    return DocumentWriter.write(document).text() + "\n";
  }
}
