package framewalk.image.gif;

import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Compresses patches a few at a time, on all processors. */
final class Compressor {
  private static final int MOST_WAITING = 16;
  private static final long MOST_PIXELS_WAITING = 1 << 24;

  /** A patch's pixels, and those that it covers. */
  record Draft(Rect area, Indexed whole, Indexed before, int delay, boolean wiped) {}

  private final int scale;
  private final List<Draft> waiting = new ArrayList<>();
  private final List<Patch> patches = new ArrayList<>();
  private final Queue<Lzw> idle = new ConcurrentLinkedQueue<>();
  private long waitingPixels;

  Compressor(int scale) {
    this.scale = scale;
  }

  void add(Draft draft) {
    waiting.add(draft);
    waitingPixels += (long) draft.whole().indexes().length * scale * scale;
    if (waiting.size() == MOST_WAITING || waitingPixels > MOST_PIXELS_WAITING) {
      flush();
    }
  }

  List<Patch> finish() {
    flush();
    return patches;
  }

  private void flush() {
    patches.addAll(waiting.parallelStream().map(this::patchOf).toList());
    waiting.clear();
    waitingPixels = 0;
  }

  private Patch patchOf(Draft draft) {
    Lzw lzw = Objects.requireNonNullElseGet(idle.poll(), Lzw::new);
    Codes codes = compress(draft.whole(), draft.before(), lzw);
    idle.add(lzw);
    return new Patch(draft.area(), codes, draft.delay(), draft.wiped());
  }

  /** An unchanged pixel may be drawn again or left clear, and which packs better varies. */
  private Codes compress(Indexed whole, Indexed before, Lzw lzw) {
    Indexed bare = before.isBlank() ? whole : whole.withoutRepeatsOf(before);
    if (bare.looksLike(whole)) {
      return lzw.compress(whole, whole, scale);
    }
    return cheaper(
        cheaper(lzw.compress(whole, bare, scale), lzw.compress(bare, whole, scale)),
        lzw.compress(whole.withRunsOnlyOf(before), whole, scale));
  }

  private static Codes cheaper(Codes one, Codes other) {
    return one.cost() <= other.cost() ? one : other;
  }
}
