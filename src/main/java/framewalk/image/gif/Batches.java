package framewalk.image.gif;

import framewalk.image.codec.Animation;
import framewalk.task.Cancellation;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Works on an animation's pictures a few at a time, on all processors, and hands them on in order.
 */
final class Batches {
  private static final int MOST_PICTURES = 16;
  private static final long MOST_PIXELS = 1 << 24;

  private Batches() {}

  static <T> void forEach(Animation animation, IntFunction<T> make, ObjIntConsumer<T> take) {
    long area = (long) animation.size().width() * animation.size().height();
    int batch = (int) Math.max(1, Math.min(MOST_PICTURES, MOST_PIXELS / area));
    int count = animation.steps().size();
    for (int first = 0; first < count; first += batch) {
      Cancellation.stopIfInterrupted();
      List<T> made =
          IntStream.range(first, Math.min(count, first + batch)).parallel().mapToObj(make).toList();
      for (int i = 0; i < made.size(); i++) {
        take.accept(made.get(i), first + i);
      }
    }
  }
}
