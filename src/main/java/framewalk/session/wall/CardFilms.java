package framewalk.session.wall;

import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the films of the cards in view in the background, and keeps the latest of the others. */
public final class CardFilms {
  private static final long KEPT_BYTES = 48L << 20;
  private static final int AT_ONCE = Runtime.getRuntime().availableProcessors();

  /**
   * One of a card's clips.
   *
   * @param side the most pixels that its pictures may have across and down
   */
  public record Request(Card card, int clip, int side) {
    private Slot slot() {
      return new Slot(card.id(), clip);
    }

    private List<Object> inputs() {
      return List.of(
          card.version(), card.entry().document().sheets(), card.clips().get(clip), side);
    }
  }

  /** A film, or why there is none. */
  public record Outcome(Optional<CardFilm> film, String problem) {}

  private record Slot(Path card, int clip) {}

  private record Made(List<Object> inputs, Outcome outcome) {}

  private final Jobs jobs;
  private final Map<Slot, Made> made = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
  private final Set<Slot> underWay = new HashSet<>();
  private final Runnable whenMade;
  private List<Request> wanted = List.of();
  private long bytes;

  public CardFilms(Jobs jobs, Runnable whenMade) {
    this.jobs = jobs;
    this.whenMade = whenMade;
  }

  /** Replaces what was wanted before, so cards that were scrolled past are never read. */
  public void want(List<Request> inOrder) {
    wanted = inOrder;
    startMore();
  }

  /** While a film is made again, as for another size, this is the one from before. */
  public Optional<Outcome> find(Card card, int clip) {
    return Optional.ofNullable(made.get(new Slot(card.id(), clip))).map(Made::outcome);
  }

  private void startMore() {
    for (Request request : wanted) {
      if (underWay.size() == AT_ONCE) {
        return;
      }
      Made known = made.get(request.slot());
      if ((known == null || !known.inputs().equals(request.inputs()))
          && underWay.add(request.slot())) {
        jobs.quietly(
            () -> make(request),
            outcome -> keep(request, outcome),
            () -> keep(request, new Outcome(Optional.empty(), "")));
      }
    }
  }

  private static Outcome make(Request request) {
    Document document = request.card().entry().document();
    try {
      CardFilm film =
          CardFilm.of(
              document.clips().get(request.clip()),
              document.sheets(),
              request.card().entry().base(),
              request.side());
      return new Outcome(Optional.of(film), "");
    } catch (FramewalkException e) {
      return new Outcome(Optional.empty(), e.getMessage());
    }
  }

  private void keep(Request request, Outcome outcome) {
    underWay.remove(request.slot());
    Made film = new Made(request.inputs(), outcome);
    bytes += bytesOf(film) - bytesOf(made.put(request.slot(), film));
    Set<Slot> inView = wanted.stream().map(Request::slot).collect(Collectors.toSet());
    Iterator<Map.Entry<Slot, Made>> oldestFirst = made.entrySet().iterator();
    while (bytes > KEPT_BYTES && oldestFirst.hasNext()) {
      Map.Entry<Slot, Made> old = oldestFirst.next();
      if (!inView.contains(old.getKey())) {
        bytes -= bytesOf(old.getValue());
        oldestFirst.remove();
      }
    }
    startMore();
    whenMade.run();
  }

  private static long bytesOf(@Nullable Made made) {
    return made == null ? 0 : made.outcome().film().map(CardFilm::bytes).orElse(0L);
  }
}
