package framewalk.ui.pack;

import static java.util.Objects.requireNonNull;

import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.session.wall.Card;
import framewalk.session.wall.CardFilm;
import framewalk.session.wall.CardFilms;
import framewalk.session.wall.CardSelection;
import framewalk.ui.canvas.Backdrop;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Display;
import framewalk.ui.canvas.PixelView;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * One card: its moving picture and its name. It is given another card when its own scrolls away.
 */
final class CardView extends VBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");

  private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");

  /** Room round the art, in layout units. */
  static final int PADDING = 10;

  /** Art is enlarged as if it had at least this many pixels, so that a spark stays small. */
  private static final int SMALLEST_ART = 24;

  private final Display display;
  private final PixelView picture;
  private final Label name = Controls.label("", "card-name");
  private final Label detail = Controls.label("", "hint");
  private final Label problem = Controls.label("", "card-problem");
  private final Label faults = Controls.label("", "card-faults");
  private final Region tick = new StackPane(new Region());
  private final Region clipMark = new Region();
  private @Nullable Card card;
  private Optional<CardFilm> film = Optional.empty();
  private Optional<CardFilm> usualFilm = Optional.empty();
  private Optional<Pixels> frame = Optional.empty();
  private long phase;

  CardView(Display display) {
    this.display = display;
    picture = new PixelView(display, this::paint);
    problem.setWrapText(true);
    tick.getStyleClass().add("card-tick");
    clipMark.getStyleClass().add("clip-mark");
    clipMark.setManaged(false);
    StackPane.setAlignment(tick, Pos.TOP_LEFT);
    StackPane.setAlignment(faults, Pos.TOP_RIGHT);
    Stream.of(tick, faults).forEach(corner -> StackPane.setMargin(corner, new Insets(6)));
    StackPane face = new StackPane(picture, problem, tick, faults, clipMark);
    face.setMinSize(0, 0);
    setVgrow(face, Priority.ALWAYS);
    getChildren().addAll(face, name, detail);
    getStyleClass().add("pack-card");
    setAccessibleRole(AccessibleRole.BUTTON);
    setManaged(false);
  }

  Card card() {
    return requireNonNull(card);
  }

  boolean isOnTick(MouseEvent event) {
    return tick.getBoundsInParent().getMaxX() + PADDING > event.getX()
        && tick.getBoundsInParent().getMaxY() + PADDING > event.getY();
  }

  /** The clip that the pointer stands for: the first at the left edge, the last at the right. */
  int clipAt(MouseEvent event) {
    int count = card().clips().size();
    return (int) Math.max(0, Math.min(count - 1, event.getX() / getWidth() * count));
  }

  /** {@code usual} is the clip that it shows unless it is {@code pointedAt} another. */
  void show(Card card, CardFilms films, int usual, OptionalInt pointedAt) {
    this.card = card;
    // Cards then change frame in different pulses, which spreads the work.
    phase = Math.floorMod(card.id().hashCode() * 7919L, 997) * 1_000_000L;
    name.setText(card.name() + (card.unsaved() ? " •" : ""));
    setAccessibleText(card.name());
    detail.setText(detailOf(card, usual, pointedAt));
    Optional<CardFilms.Outcome> usualOutcome = films.find(card, usual);
    Optional<CardFilms.Outcome> outcome =
        films.find(card, pointedAt.orElse(usual)).or(() -> usualOutcome);
    usualFilm = usualOutcome.flatMap(CardFilms.Outcome::film);
    film = outcome.flatMap(CardFilms.Outcome::film);
    pseudoClassStateChanged(PLAYING, film.isPresent());
    problem.setText(
        card.entry()
            .problem()
            .map(Messages::sentence)
            .or(() -> outcome.map(CardFilms.Outcome::problem))
            .orElse("")
            .replace(card.entry().base() + File.separator, ""));
    problem.setVisible(!problem.getText().isEmpty());
    clipMark.setVisible(pointedAt.isPresent() && card.clips().size() > 1);
    double share = picture.getWidth() / Math.max(1, card.clips().size());
    clipMark.resizeRelocate(
        share * pointedAt.orElse(0), picture.getHeight() - 3, Math.max(3, share), 3);
  }

  private static String detailOf(Card card, int usual, OptionalInt pointedAt) {
    List<Clip> clips = card.clips();
    if (card.entry().problem().isPresent()) {
      return Messages.of("pack.unread");
    }
    if (!card.isAnimated()) {
      return card.entry().folder();
    }
    if (clips.size() == 1) {
      return Messages.of(
          "pack.oneClip",
          Messages.count("frames", clips.get(0).frames().size()),
          Messages.number(clips.get(0).fps()));
    }
    if (pointedAt.isPresent()) {
      Clip clip = clips.get(pointedAt.getAsInt());
      return Messages.of(
          "pack.clipOf",
          pointedAt.getAsInt() + 1,
          clips.size(),
          clip.name(),
          Messages.number(clip.fps()));
    }
    return Messages.count("pack.clips", clips.size())
        + (usual == 0 ? "" : " · " + clips.get(usual).name());
  }

  void mark(CardSelection selection, long faultCount) {
    pseudoClassStateChanged(CHOSEN, selection.has(card()));
    pseudoClassStateChanged(CURSOR, selection.isAt(card()));
    faults.setVisible(faultCount > 0);
    faults.setText(faultCount > 0 ? Messages.count("pack.faults", faultCount) : "");
  }

  /** Repaints only if the frame has changed. */
  void tick(long nanos) {
    Optional<Pixels> now = film.flatMap(playing -> playing.pictureAt(nanos + phase));
    if (!now.equals(frame)) {
      frame = now;
      picture.repaint();
    }
  }

  private void paint(Pixels target) {
    Backdrop.paint(display, target, List.of(target.bounds()), 1);
    frame.ifPresent(
        art -> {
          // No larger than the usual clip, so that the character keeps its size from clip to clip.
          Size usual = usualFilm.flatMap(first -> first.pictureAt(0)).orElse(art).size();
          Size largest =
              Rect.of(art.size())
                  .union(Rect.of(usual))
                  .union(new Rect(0, 0, SMALLEST_ART, SMALLEST_ART))
                  .size();
          double room = PADDING * picture.scale();
          double zoom = Camera.fittingZoom(largest, target.width() - room, target.height() - room);
          new Renderer(target)
              .draw(
                  Camera.centring(art.bounds(), target.size(), zoom)
                      .place(Sprite.of(art, art.bounds())));
        });
  }
}
