package framewalk.json;

import framewalk.model.FramewalkException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON text into {@link JsonValue}s, and words Jackson's complaints for users. */
public final class JsonParsing {
  private static final int DEEPEST = 200;
  private static final Pattern CONFLICT_MARK = Pattern.compile("^<{7} ", Pattern.MULTILINE);

  // People edit these files by hand, so the two commonest liberties are allowed.
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  private static final JsonFactory MULTILINE_FACTORY =
      FACTORY.rebuild().enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS).build();

  private JsonParsing() {}

  /** Also takes raw line breaks and tabs between quotes, which Aseprite writes in user data. */
  public static JsonValue parseMultiline(String text) {
    try {
      return parse(text, MULTILINE_FACTORY);
    } catch (FramewalkException e) {
      // The strict parser finds a missing quote on its own line.
      return parse(text);
    }
  }

  public static JsonValue parse(String text) {
    return parse(text, FACTORY);
  }

  private static JsonValue parse(String text, JsonFactory factory) {
    String json = text.startsWith("\uFEFF") ? text.substring(1) : text;
    try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), json)) {
      if (parser.nextToken() == null) {
        throw new FramewalkException("the file is empty; restore it from a backup");
      }
      JsonValue root = read(parser, null, "", 0);
      if (parser.nextToken() != null) {
        throw at(parser.currentTokenLocation(), "more text follows the end of the JSON; remove it");
      }
      return root;
    } catch (JacksonException e) {
      throw syntaxError(json, e);
    }
  }

  private static JsonValue read(
      JsonParser parser, @Nullable JsonValue parent, Object key, int depth) {
    TokenStreamLocation start = parser.currentTokenLocation();
    if (depth > DEEPEST) {
      throw at(start, "the JSON is nested over " + DEEPEST + " deep; flatten it");
    }
    JsonToken token = parser.currentToken();
    String text = token.isScalarValue() ? parser.getString() : "";
    JsonValue value =
        new JsonValue(parent, key, token, text, start.getLineNr(), start.getColumnNr());
    if (token == JsonToken.START_ARRAY) {
      for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
        value.add(read(parser, value, index, depth + 1));
      }
    } else if (token == JsonToken.START_OBJECT) {
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String name = parser.currentName();
        parser.nextToken();
        value.add(read(parser, value, name, depth + 1));
      }
    }
    return value;
  }

  private static FramewalkException syntaxError(String json, JacksonException cause) {
    Matcher mark = CONFLICT_MARK.matcher(json);
    if (mark.find()) {
      long line = json.substring(0, mark.start()).lines().count() + 1;
      return new FramewalkException(
          "line " + line + ": the file has merge-conflict marks; resolve the conflict first",
          cause);
    }
    if (cause instanceof StreamConstraintsException) {
      return new FramewalkException(
          "it is over the limit of 1,000 digits in a number, 50,000 characters in a key or 100 million in a text; shorten it",
          cause);
    }
    String problem =
        cause instanceof UnexpectedEndOfInputException
            ? "the file ends too soon; restore the rest or close the brackets"
            : "this is not valid JSON (" + gist(cause.getOriginalMessage()) + "); correct it there";
    if (cause.processor() instanceof JsonParser parser) {
      String path = pathOf(parser.streamReadContext());
      problem = path.isEmpty() ? problem : "near " + path + ": " + problem;
    }
    TokenStreamLocation location = cause.getLocation();
    return location == null ? new FramewalkException(problem, cause) : at(location, problem);
  }

  private static String pathOf(@Nullable TokenStreamContext context) {
    if (context == null || context.inRoot()) {
      return "";
    }
    String outer = pathOf(context.getParent());
    if (context.inArray()) {
      return outer + "[" + context.getCurrentIndex() + "]";
    }
    String name = context.currentName();
    return name == null ? outer : outer + (outer.isEmpty() ? "" : ".") + name;
  }

  /** Jackson's message, less the character codes and the advice that is meant for programmers. */
  private static String gist(String message) {
    return message
        .replaceAll("(?s): (enable|was expecting \\(JSON|expected a valid value|maybe a).*", "")
        .replaceAll("(?s) \\((for \\w+ starting at|start marker|from `).*", "")
        .replaceAll(" \\(code [^)]*\\)", "")
        .replaceAll("\\s+", " ");
  }

  private static FramewalkException at(TokenStreamLocation location, String problem) {
    return new FramewalkException(
        "line " + location.getLineNr() + ", column " + location.getColumnNr() + ": " + problem);
  }
}
