package framewalk.formats.hge;

import static java.util.Objects.requireNonNull;

import framewalk.files.TextFiles.Text;
import framewalk.formats.hge.Keywords.Flag;
import framewalk.formats.hge.Tokens.Token;
import framewalk.formats.read.SourceFile;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;

/** Reads one script. Like HGE, it skips what it does not know and goes on at the next keyword. */
final class ScriptParser {
  /** More than any key takes. */
  private static final int MOST_VALUES = 16;

  /**
   * HGE reads bytes, and most scripts were saved in a Windows code page. GB 2312 is GBK's common
   * characters: all of GBK would also accept most Western text. Latin-1 has a letter for every
   * byte, so names that differ still do.
   */
  private static final List<String> CODE_PAGES = List.of("GB2312", "ISO-8859-1");

  private final Text source;
  private final Tokens tokens;
  private final String prefix;
  private final Script script;
  private final ScriptWarnings warnings;

  /** The {@code prefix} goes before each line number, to name an included file. */
  ScriptParser(SourceFile file, String prefix, Script script, ScriptWarnings warnings) {
    this.source = file.text(CODE_PAGES);
    this.tokens = new Tokens(source.content());
    this.prefix = prefix;
    this.script = script;
    this.warnings = warnings;
  }

  void parse() {
    while (tokens.hasNext()) {
      if (atBlock(tokens)) {
        script.define(block());
      } else if (atInclude(tokens)) {
        script.include(placeOf(tokens.next()), nameOf(tokens.next()));
      } else {
        skipStray();
      }
    }
  }

  static boolean atBlock(Tokens tokens) {
    return tokens.peek(0).isAnyOf(Keywords.TYPES)
        && tokens.peek(1).isValue()
        && (tokens.peek(2).is("{")
            || (tokens.peek(2).is(":") && tokens.peek(3).isValue() && tokens.peek(4).is("{")));
  }

  static boolean atInclude(Tokens tokens) {
    return tokens.peek(0).is(Keywords.INCLUDE)
        && tokens.peek(1).isValue()
        && !tokens.peek(1).isAnyOf(Keywords.TYPES);
  }

  /** Stray words are most often {@code //} comments, so only a lost block is worth a warning. */
  private void skipStray() {
    Token stray = tokens.next();
    if (stray.is("{")) {
      warnings.add(
          placeOf(stray),
          "a block",
          "has no known type and name, so it was left out; correct its heading");
    }
  }

  private Block block() {
    Token type = tokens.next();
    Block block =
        new Block(
            type.text(),
            nameOf(tokens.next()),
            placeOf(type),
            new HashMap<>(),
            EnumSet.noneOf(Flag.class));
    if (tokens.take(":")) {
      inherit(block, tokens.next().text());
    }
    tokens.take("{");
    while (!tokens.take("}")) {
      if (!tokens.hasNext() || atBlock(tokens) || atInclude(tokens)) {
        warnings.add(block, "has no closing }; check that all of it is there");
        break;
      }
      Token key = tokens.next();
      if (key.isValue() && tokens.take("=")) {
        set(block, key, values());
      }
    }
    return block;
  }

  private void inherit(Block block, String baseName) {
    script
        .find(block.type(), baseName)
        .ifPresentOrElse(
            base -> {
              block.values().putAll(base.values());
              block.flags().addAll(base.flags());
            },
            () ->
                warnings.add(
                    block, "has a base that is not defined before it; define the base first"));
  }

  private List<String> values() {
    List<String> values = new ArrayList<>();
    // A word before = is the next key, after a value that was left out.
    while (tokens.peek(0).isValue() && !tokens.peek(1).is("=")) {
      values.add(nameOf(tokens.next()));
      if (values.size() == MOST_VALUES || !tokens.take(",")) {
        break;
      }
    }
    return List.copyOf(values);
  }

  private void set(Block block, Token key, List<String> values) {
    if (!Script.isRead(block.type()) || key.text().startsWith("//")) {
      return;
    }
    if (key.isAnyOf(Keywords.FLAGS.keySet())) {
      values.forEach(word -> setFlag(block, key, word));
    } else if (key.isAnyOf(Keywords.KEYS)) {
      block.values().put(key.text(), values);
    } else {
      skipUnknown(key, key.text());
    }
  }

  private void setFlag(Block block, Token key, String word) {
    for (Flag flag : requireNonNull(Keywords.FLAGS.get(key.text()))) {
      if (word.startsWith(flag.on)) {
        block.flags().add(flag);
        return;
      }
      if (word.startsWith(flag.off)) {
        block.flags().remove(flag);
        return;
      }
    }
    skipUnknown(key, word);
  }

  private void skipUnknown(Token key, String word) {
    warnings.add(
        placeOf(key),
        '"' + word + '"',
        "means nothing to HGE there, and was skipped; check its spelling and case");
  }

  private String nameOf(Token token) {
    if (source.inCodePage() && token.text().chars().anyMatch(letter -> letter > 0x7f)) {
      warnings.add(
          placeOf(token),
          '"' + token.text() + '"',
          "is not UTF-8, so its letters were guessed; if they are wrong, save the script as UTF-8");
    }
    return token.text();
  }

  private String placeOf(Token token) {
    return prefix + "line " + token.line();
  }
}
