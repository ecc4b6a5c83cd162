package framewalk.image.gif;

import static java.util.Objects.requireNonNull;

import framewalk.image.Animation;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Compresses patches, on all processors. An unchanged pixel may be drawn again or left clear, and
 * which packs better varies, so there are several ways to try. Once an animation has proved large,
 * only the first patch of each batch tries them all, and the rest follow it.
 */
final class Compressor {
  /** Batches are of a fixed size, so that the file is the same on every computer. */
  private static final int BATCH = 16;

  private static final long MOST_PIXELS_TRIED_EVERY_WAY = 1 << 20;
  private static final long MOST_PIXELS_WAITING = 1 << 24;

  /** A patch's pixels, and those that it covers. */
  record Draft(Rect area, Indexed whole, Indexed before, int delay, boolean wiped) {}

  private enum Way {
    DRAW_AGAIN,
    LEAVE_CLEAR,
    KEEP_RUNS
  }

  private record Result(Patch patch, Way way) {}

  private final int scale;
  private final List<Draft> waiting = new ArrayList<>();
  private final List<Patch> patches = new ArrayList<>();
  private final Queue<Lzw> idle = new ConcurrentLinkedQueue<>();
  private final boolean large;
  private long waitingPixels;

  Compressor(Animation animation) {
    scale = animation.scale();
    Size size = animation.size();
    large =
        (double) size.width() * size.height() * scale * scale * animation.steps().size()
            > MOST_PIXELS_TRIED_EVERY_WAY;
  }

  void add(Draft draft) {
    waiting.add(draft);
    waitingPixels += (long) draft.whole().indexes().length * scale * scale;
    if (waiting.size() == BATCH || waitingPixels > MOST_PIXELS_WAITING) {
      flush();
    }
  }

  List<Patch> finish() {
    flush();
    return patches;
  }

  private void flush() {
    List<Way> ways = List.of(Way.values());
    int next = 0;
    while (large && ways.size() > 1 && next < waiting.size()) {
      Draft trial = waiting.get(next++);
      Result result = compress(trial, ways);
      patches.add(result.patch());
      ways = trial.before().isBlank() ? ways : List.of(result.way());
    }
    List<Way> chosen = ways;
    Patch[] rest = new Patch[waiting.size() - next];
    List<Draft> drafts = waiting.subList(next, waiting.size());
    Arrays.parallelSetAll(rest, i -> compress(drafts.get(i), chosen).patch());
    Collections.addAll(patches, rest);
    waiting.clear();
    waitingPixels = 0;
  }

  private Result compress(Draft draft, List<Way> ways) {
    Lzw lzw = Objects.requireNonNullElseGet(idle.poll(), Lzw::new);
    Result best = null;
    for (Way way : draft.before().isBlank() ? List.of(Way.DRAW_AGAIN) : ways) {
      Codes codes = compress(draft, way, lzw);
      if (best == null || codes.cost() < best.patch().codes().cost()) {
        best = new Result(new Patch(draft.area(), codes, draft.delay(), draft.wiped()), way);
      }
    }
    idle.add(lzw);
    return requireNonNull(best);
  }

  private Codes compress(Draft draft, Way way, Lzw lzw) {
    Indexed whole = draft.whole();
    return switch (way) {
      case DRAW_AGAIN -> lzw.compress(whole, whole.withoutRepeatsOf(draft.before()), scale);
      case LEAVE_CLEAR -> lzw.compress(whole.withoutRepeatsOf(draft.before()), whole, scale);
      case KEEP_RUNS -> lzw.compress(whole.withRunsOnlyOf(draft.before()), whole, scale);
    };
  }
}
