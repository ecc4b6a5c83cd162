package framewalk.formats.read;

/** Reads another tool's files. It keeps no state. */
public interface FormatReader {
  /** Judged by content. A damaged file of this format should still be claimed, to be told so. */
  boolean recognises(SourceFile file);

  /** Refuses a bad file with a message that the caller puts the file's name in front of. */
  Imported read(SourceFile file);
}
