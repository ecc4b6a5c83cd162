package framewalk.formats.hge;

import framewalk.formats.read.SourceFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a script from other text. It has no signature, and games give it any extension. */
final class ScriptRecognition {
  private static final Pattern FIRST_WORD = Pattern.compile("(?m)^[ \\t]*+([A-Za-z]++)");
  private static final int INCLUDES_TRIED = 16;

  private ScriptRecognition() {}

  static boolean areIn(SourceFile file) {
    String head = headOf(file);
    return isLargelyKeywords(head) && (hasBlock(head) || includesScript(file));
  }

  private static String headOf(SourceFile file) {
    return file.head().replace('\r', '\n');
  }

  /** Keeps out manuals and programs that merely quote a script. */
  private static boolean isLargelyKeywords(String text) {
    List<String> words = FIRST_WORD.matcher(text).results().map(line -> line.group(1)).toList();
    return 3 * words.stream().filter(ScriptRecognition::isKeyword).count() >= words.size();
  }

  private static boolean isKeyword(String word) {
    return word.equals(Keywords.INCLUDE)
        || Keywords.TYPES.contains(word)
        || Keywords.KEYS.contains(word);
  }

  private static boolean hasBlock(String text) {
    boolean inBlock = false;
    for (Tokens tokens = new Tokens(text); tokens.hasNext(); tokens.next()) {
      inBlock = ScriptParser.atBlock(tokens) || (inBlock && !tokens.peek(0).is("}"));
      if (inBlock && tokens.peek(0).isAnyOf(Keywords.KEYS) && tokens.peek(1).is("=")) {
        return true;
      }
    }
    return false;
  }

  /** Other programs' settings have {@code Include} lines too, so these are followed. */
  private static boolean includesScript(SourceFile file) {
    GameFolder game = new GameFolder(file.folder());
    Deque<SourceFile> waiting = new ArrayDeque<>(List.of(file));
    int tried = 0;
    while (!waiting.isEmpty()) {
      String head = headOf(waiting.remove());
      if (hasBlock(head)) {
        return true;
      }
      for (Tokens tokens = new Tokens(head); tokens.hasNext(); tokens.next()) {
        if (ScriptParser.atInclude(tokens) && tried++ < INCLUDES_TRIED) {
          game.find(tokens.peek(1).text()).map(SourceFile::new).ifPresent(waiting::add);
        }
      }
    }
    return false;
  }
}
