package framewalk.cli;

import framewalk.model.FramewalkException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** A command's options and files. Whatever is wrong with them is {@link WrongUsage}. */
final class Arguments {
  private final CommandLine line;

  Arguments(Set<Flag> flags, List<String> words) {
    Options options = new Options();
    List<String> plain = new ArrayList<>(words);
    for (Flag flag : flags) {
      options.addOption(flag.option());
      // Build scripts like to spell a switch out.
      if (!flag.option().hasArg()) {
        Collections.replaceAll(plain, flag + "=true", flag.toString());
        plain.remove(flag + "=false");
      }
    }
    try {
      line =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get()
              .parse(options, plain.toArray(new String[0]));
    } catch (UnrecognizedOptionException e) {
      throw new WrongUsage("there is no option '" + e.getOption() + "'", e);
    } catch (MissingArgumentException e) {
      throw new WrongUsage("--" + e.getOption().getLongOpt() + " needs a value", e);
    } catch (ParseException e) {
      throw new WrongUsage(String.valueOf(e.getMessage()), e);
    }
  }

  boolean has(Flag flag) {
    return line.hasOption(flag.word());
  }

  boolean hasAny(Set<Flag> flags) {
    return flags.stream().anyMatch(this::has);
  }

  /** {@code convert} refuses a value by throwing {@link FramewalkException}. */
  <T> List<T> all(Flag flag, Function<String, T> convert) {
    try {
      return has(flag)
          ? Stream.of(line.getOptionValues(flag.word())).map(convert).toList()
          : List.of();
    } catch (FramewalkException e) {
      throw new WrongUsage(flag + ": " + e.getMessage(), e);
    }
  }

  <T> Optional<T> one(Flag flag, Function<String, T> convert) {
    List<T> values = all(flag, convert);
    if (values.size() > 1) {
      throw new WrongUsage("give " + flag + " only once");
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
  }

  Path output() {
    return one(Flag.OUTPUT, Values::path)
        .orElseThrow(() -> new WrongUsage("say where to write, with -o"));
  }

  /** The words that are no options. */
  List<String> operands() {
    return line.getArgList();
  }

  /** At least one. */
  List<String> fileNames() {
    if (operands().isEmpty()) {
      throw new WrongUsage("give a FILE");
    }
    return operands();
  }

  List<Path> files() {
    return fileNames().stream().map(Values::path).toList();
  }

  Path onlyFile() {
    if (operands().size() > 1) {
      throw new WrongUsage("give one file, and not '" + operands().get(1) + "' too");
    }
    return files().get(0);
  }
}
