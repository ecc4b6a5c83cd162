package framewalk.formats.sparrow;

import framewalk.formats.read.SourceFile;
import framewalk.model.FramewalkException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads the elements of an XML file in order, with no DTD and no entities but XML's own. */
final class XmlElements {
  private static final Pattern DECLARATION = Pattern.compile("\\A\\s*+<\\?xml\\s[^>]*+>");
  private static final Pattern ENCODING =
      Pattern.compile("encoding\\s*+=\\s*+[\"'](\\p{Alnum}[\\w.:-]*+)");
  private static final Pattern BARE_DOCTYPE = Pattern.compile("<!DOCTYPE[^<>\\[]*+>");

  /** A name in quotes, on one line. It ends at the quote before the next attribute or the end. */
  private static final Pattern NAME =
      Pattern.compile(
          "(\\s(?:name|imagePath) *+= *+)\"([^\"\\n]*+(?:(?<!=)\"[^\"\\n]*+){0,8}?)\""
              + "(?=\\s*+(?:[\\w:.-]++\\s*+=|/?>))");

  private static final Pattern BARE_AMPERSAND =
      Pattern.compile("&(?!(?:amp|lt|gt|quot|apos|#\\d++|#x\\p{XDigit}++);)");

  record Element(String tag, Map<String, String> attributes) {
    String text(String key) {
      return attributes.getOrDefault(key, "");
    }

    /** 0 if it is absent or empty, as in Starling. */
    double number(String key) {
      try {
        double number = text(key).isBlank() ? 0 : Double.parseDouble(text(key));
        return Double.isNaN(number) ? 0 : number;
      } catch (NumberFormatException e) {
        throw new FramewalkException(
            "\"" + key + "\" must be a number; correct it, or export the atlas again", e);
      }
    }

    int whole(String key) {
      return (int) Math.rint(number(key));
    }

    boolean isTrue(String key) {
      return Set.of("true", "1", "yes").contains(text(key).strip().toLowerCase(Locale.ROOT));
    }
  }

  private XmlElements() {}

  /** A problem that the action finds gets the line's number. */
  static void forEachIn(SourceFile file, Consumer<Element> action) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(bodyOf(file)));
      for (int depth = 0; xml.hasNext(); ) {
        int event = xml.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
          depth++;
          visit(xml, action);
        } else if (event == XMLStreamConstants.END_ELEMENT && --depth == 0) {
          // Engines ignore whatever follows the root, and hand-edited files rely on that.
          return;
        }
      }
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
      throw new FramewalkException(
              "the XML is damaged or cut short; correct it, or export the atlas again", e)
          .at("line " + line);
    }
  }

  private static void visit(XMLStreamReader xml, Consumer<Element> action) {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    try {
      action.accept(new Element(xml.getLocalName(), attributes));
    } catch (FramewalkException e) {
      throw e.at("line " + xml.getLocation().getLineNumber());
    }
  }

  /**
   * The parser is given neither bytes nor a DTD, as it prints some faults in those to standard
   * error. The declaration goes too, as nothing, not even a blank line, may stand before one.
   */
  private static String bodyOf(SourceFile file) {
    String body = without(BARE_DOCTYPE, without(DECLARATION, textOf(file)));
    if (body.contains("<!DOCTYPE")) {
      throw new FramewalkException(
          "the XML has a DOCTYPE with definitions, which are not read; remove it");
    }
    return NAME.matcher(body).replaceAll(name -> Matcher.quoteReplacement(escaped(name)));
  }

  /** Adobe Animate writes names as they were typed, and game engines accept that. */
  private static String escaped(MatchResult name) {
    String value = BARE_AMPERSAND.matcher(name.group(2)).replaceAll("&amp;");
    return name.group(1) + '"' + value.replace("<", "&lt;").replace("\"", "&quot;") + '"';
  }

  /** Keeps the line breaks, so that line numbers stay true. */
  private static String without(Pattern pattern, String text) {
    return pattern.matcher(text).replaceFirst(match -> match.group().replaceAll("[^\\n]", ""));
  }

  /** Editors convert a file and leave its declaration, so that counts only if it is no Unicode. */
  private static String textOf(SourceFile file) {
    Matcher declared = ENCODING.matcher(file.head());
    return file.text(declared.find() ? List.of(declared.group(1)) : List.of()).content();
  }
}
