package framewalk.formats.hge;

import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Splits a script into words, strings and marks. HGE also splits a word after a number or a keyword
 * at its start; here it stays whole, and its reader looks at how it starts.
 */
final class Tokens {
  private static final String MARKS = "=:,{}";

  /** Longer text is cut: it would overflow HGE, and is too long for a Windows path. */
  private static final int LONGEST = 260;

  enum Kind {
    WORD,
    STRING,
    MARK,
    END
  }

  record Token(Kind kind, String text, int line) {
    /** Whether it is this keyword or mark, and not a string that reads the same. */
    boolean is(String keyword) {
      return kind != Kind.STRING && text.equals(keyword);
    }

    boolean isAnyOf(Set<String> keywords) {
      return kind == Kind.WORD && keywords.contains(text);
    }

    boolean isValue() {
      return kind == Kind.WORD || kind == Kind.STRING;
    }
  }

  private final String text;
  private final List<Token> ahead = new ArrayList<>();
  private int position;
  private int line = 1;

  Tokens(String text) {
    this.text = text;
  }

  Token peek(int distance) {
    while (ahead.size() <= distance) {
      ahead.add(scan());
    }
    return ahead.get(distance);
  }

  Token next() {
    peek(0);
    return ahead.remove(0);
  }

  boolean hasNext() {
    return peek(0).kind() != Kind.END;
  }

  /** Takes the next token if it is this one. */
  boolean take(String keyword) {
    boolean found = peek(0).is(keyword);
    if (found) {
      next();
    }
    return found;
  }

  private Token scan() {
    Cancellation.stopIfInterrupted();
    skipBlanksAndComments();
    if (position == text.length()) {
      return new Token(Kind.END, "", line);
    }
    int start = position++;
    if (MARKS.indexOf(text.charAt(start)) >= 0) {
      return tokenFrom(start, Kind.MARK);
    }
    if (text.charAt(start) != '"') {
      skipUntil(letter -> letter <= ' ' || letter == ';' || MARKS.indexOf(letter) >= 0);
      return tokenFrom(start, Kind.WORD);
    }
    skipUntil(letter -> letter == '"' || letter == '\n');
    Token string = tokenFrom(start + 1, Kind.STRING);
    position += text.startsWith("\"", position) ? 1 : 0;
    return string;
  }

  private Token tokenFrom(int start, Kind kind) {
    return new Token(kind, text.substring(start, Math.min(position, start + LONGEST)), line);
  }

  private void skipBlanksAndComments() {
    while (position < text.length()) {
      char letter = text.charAt(position);
      if (letter == ';') {
        skipUntil(end -> end == '\n');
      } else if (letter <= ' ') {
        line += letter == '\n' ? 1 : 0;
        position++;
      } else {
        return;
      }
    }
  }

  private void skipUntil(IntPredicate end) {
    while (position < text.length() && !end.test(text.charAt(position))) {
      position++;
    }
  }
}
