package framewalk.edit;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lists of numbers as people type them: {@code 1-4, 3, 2}. A range may count down. */
public final class IndexRanges {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\s*[-–]\\s*(\\d{1,9}))?");

  private IndexRanges() {}

  /** The numbers in order. Refuses any outside {@code least} to {@code most}. */
  public static List<Integer> parse(String text, int least, int most) {
    List<Integer> numbers = new ArrayList<>();
    for (String part : text.split(",", -1)) {
      Matcher range = RANGE.matcher(part.strip());
      if (!range.matches()) {
        throw new FramewalkException(
            "\"" + text + "\" is not a list of numbers; write it like 1-4,3,2");
      }
      int from = Integer.parseInt(range.group(1));
      int to = range.group(2) == null ? from : Integer.parseInt(range.group(2));
      if (Math.min(from, to) < least || Math.max(from, to) > most) {
        throw new FramewalkException(
            part.strip() + " is out of range; use " + least + " to " + most);
      }
      if (numbers.size() + Math.abs(to - from) >= Limits.FRAMES) {
        throw new FramewalkException("that is over a million frames; list fewer");
      }
      numbers.addAll(between(from, to));
    }
    return numbers;
  }

  /** Both ends and the numbers between, counting down if {@code to} is the smaller. */
  public static List<Integer> between(int from, int to) {
    return IntStream.rangeClosed(0, Math.abs(to - from))
        .map(i -> from + i * Integer.signum(to - from))
        .boxed()
        .toList();
  }

  /** The shortest way to write them that {@link #parse} reads back. */
  public static String format(List<Integer> numbers) {
    List<String> parts = new ArrayList<>();
    for (int from = 0; from < numbers.size(); ) {
      int to = from;
      int step = from + 1 < numbers.size() ? numbers.get(from + 1) - numbers.get(from) : 0;
      while (Math.abs(step) == 1
          && to + 1 < numbers.size()
          && numbers.get(to + 1) - numbers.get(to) == step) {
        to++;
      }
      to = to - from < 2 ? from : to;
      parts.add(numbers.get(from) + (to == from ? "" : "-" + numbers.get(to)));
      from = to + 1;
    }
    return String.join(", ", parts);
  }
}
