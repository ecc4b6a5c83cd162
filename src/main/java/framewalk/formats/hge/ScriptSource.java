package framewalk.formats.hge;

import framewalk.files.FileProblems;
import framewalk.files.Wrappers;
import framewalk.formats.read.SourceFile;
import framewalk.model.FramewalkException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

/**
 * A script's text. HGE reads bytes, and most scripts were saved in a Windows code page.
 *
 * @param guessed whether it was not Unicode, so that letters beyond ASCII may be wrong
 */
record ScriptSource(String text, boolean guessed) {
  /** GBK's common characters. All of GBK would also accept most Western text. */
  private static final String CHINESE = "GB2312";

  static ScriptSource of(SourceFile file) {
    try {
      return new ScriptSource(file.text(), /* guessed= */ false);
    } catch (FramewalkException notUnicode) {
      if (Wrappers.problemWith(file.path()).isPresent()) {
        throw notUnicode;
      }
      try {
        String text = legacyText(Files.readAllBytes(file.path()));
        return new ScriptSource(text.replaceAll("\r\n?", "\n"), /* guessed= */ true);
      } catch (IOException e) {
        throw FileProblems.reading(file.path(), e);
      }
    }
  }

  private static String legacyText(byte[] bytes) {
    String chinese =
        Charset.isSupported(CHINESE) ? new String(bytes, Charset.forName(CHINESE)) : "\uFFFD";
    // Latin-1 has a letter for every byte, so names that differ still do.
    return chinese.contains("\uFFFD") ? new String(bytes, StandardCharsets.ISO_8859_1) : chinese;
  }

  boolean mayMisread(String word) {
    return guessed && word.chars().anyMatch(letter -> letter > 0x7f);
  }
}
