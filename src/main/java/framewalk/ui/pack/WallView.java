package framewalk.ui.pack;

import static java.util.Objects.requireNonNull;

import framewalk.analysis.check.Finding;
import framewalk.session.wall.Card;
import framewalk.session.wall.CardFilms;
import framewalk.session.wall.CardGroup;
import framewalk.session.wall.Wall;
import framewalk.ui.canvas.Display;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * The scrolling wall. Only the cards in view have nodes, so its cost does not grow with the pack.
 */
final class WallView extends Region {
  /** Larger films would take too much memory on a dense screen, so they are enlarged instead. */
  private static final int LARGEST_FILM = 384;

  private static final double WHEEL_SPEED = 2;

  /** The clip that the pointer or the keys have turned one card to. */
  private record Pointed(Path card, int clip) {}

  private final Wall wall;
  private final Display display;
  private final DoubleProperty size;
  private final CardOpener opener;
  private final CardFilms films;
  private final Pane content = new Pane();
  private final Label empty = Controls.label("", "empty-hint");
  private final ScrollBar bar = new ScrollBar();
  private final Map<Path, CardView> views = new HashMap<>();
  private final Deque<CardView> spareViews = new ArrayDeque<>();
  private final List<Button> headings = new ArrayList<>();
  private WallLayout layout = new WallLayout(List.of(), 0, 1);
  private List<Object> laidOutFor = List.of();
  private Optional<Pointed> pointed = Optional.empty();
  private long nanos;

  WallView(Wall wall, Display display, DoubleProperty size, CardOpener opener) {
    this.wall = wall;
    this.display = display;
    this.size = size;
    this.opener = opener;
    films = new CardFilms(wall.jobs(), this::requestLayout);
    setId("wall");
    content.setManaged(false);
    bar.setOrientation(Orientation.VERTICAL);
    bar.setUnitIncrement(WallLayout.HEADING);
    getChildren().addAll(content, empty, bar);
    Controls.clip(this);
    setOnScroll(this::scrolled);
    bar.valueProperty().subscribe(this::requestLayout);
    size.subscribe(this::requestLayout);
    wall.addListener(this::requestLayout);
    display.ticker().animate(this, this::tick);
  }

  private void tick(long elapsedNanos) {
    nanos += elapsedNanos;
    views.values().forEach(view -> view.tick(nanos));
  }

  private void scrolled(ScrollEvent event) {
    scrollTo(bar.getValue() - event.getDeltaY() * WHEEL_SPEED);
  }

  private void scrollTo(double y) {
    bar.setValue(Math.max(0, Math.min(bar.getMax(), y)));
  }

  @Override
  protected void layoutChildren() {
    double barWidth = bar.prefWidth(-1);
    List<Object> inputs = List.of(wall.revision(), getWidth(), getHeight(), size.get());
    if (!inputs.equals(laidOutFor)) {
      laidOutFor = inputs;
      arrange(getWidth() - barWidth);
    }
    bar.resizeRelocate(getWidth() - barWidth, 0, barWidth, getHeight());
    empty.setText(layout.cards().isEmpty() && !wall.scan().isReading() ? emptyText() : "");
    layoutInArea(empty, 0, 0, getWidth(), getHeight(), 0, HPos.CENTER, VPos.CENTER);
    double top = snapPositionY(bar.getValue());
    content.setTranslateY(-top);
    showHeadings(layout.headingsBetween(top, top + getHeight()));
    showCards(layout.cardsBetween(top, top + getHeight()).toArray());
  }

  private String emptyText() {
    return !wall.groups().isEmpty()
        ? Messages.of("pack.onlyStills")
        : wall.search().isEmpty()
            ? Messages.of("pack.empty")
            : Messages.of("pack.noMatch", wall.search());
  }

  /** The top card stays where it is, however many arrive above it. */
  private void arrange(double width) {
    WallLayout before = layout;
    double top = bar.getValue();
    layout = new WallLayout(wall.groups(), width, size.get());
    double most = Math.max(0, layout.height() - getHeight());
    bar.setVisible(most > 0);
    bar.setMax(most);
    bar.setVisibleAmount(most * getHeight() / layout.height());
    bar.setBlockIncrement(getHeight() - WallLayout.HEADING);
    int was = top == 0 ? -1 : before.cardsBetween(top, top).findFirst().orElse(-1);
    int now = was < 0 ? -1 : layout.indexOf(before.cards().get(was).id());
    scrollTo(now < 0 ? top : top + layout.boundsOf(now).getMinY() - before.boundsOf(was).getMinY());
  }

  private void showHeadings(List<WallLayout.Heading> inView) {
    while (headings.size() < inView.size()) {
      Button heading = Controls.button("heading", "", () -> {});
      heading.getStyleClass().setAll("wall-heading");
      heading.setManaged(false);
      heading.setFocusTraversable(false);
      heading.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
      headings.add(heading);
      content.getChildren().add(heading);
      heading.applyCss();
    }
    for (int i = 0; i < headings.size(); i++) {
      Button heading = headings.get(i);
      heading.setVisible(i < inView.size());
      if (i < inView.size()) {
        CardGroup group = inView.get(i).group();
        heading.setText(titleOf(group));
        heading.setOnAction(
            group.isFolder()
                ? event -> wall.selection().toggle(group.cards())
                : event -> wall.toggleStills());
        place(heading, inView.get(i).bounds());
      }
    }
  }

  private String titleOf(CardGroup group) {
    return group
        .folder()
        .map(folder -> folder.isEmpty() ? wall.name() : folder.replace("/", " / "))
        .orElseGet(
            () ->
                Messages.of(
                    group.folded() ? "pack.showStills" : "pack.hideStills", group.cards().size()));
  }

  private static void place(Region node, Bounds at) {
    node.resizeRelocate(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight());
    node.layout();
  }

  private void showCards(int[] inView) {
    Set<Path> ids =
        Arrays.stream(inView).mapToObj(i -> layout.cards().get(i).id()).collect(Collectors.toSet());
    for (Path gone : views.keySet().stream().filter(id -> !ids.contains(id)).toList()) {
      spareViews.push(requireNonNull(views.remove(gone)));
    }
    int side =
        (int)
            Math.min(
                LARGEST_FILM,
                (size.get() - 2 * CardView.PADDING) * getScene().getWindow().getRenderScaleX());
    List<CardFilms.Request> wanted = new ArrayList<>();
    for (int index : inView) {
      Card card = layout.cards().get(index);
      CardView view =
          views.computeIfAbsent(
              card.id(), id -> spareViews.isEmpty() ? newView() : spareViews.pop());
      OptionalInt pointedAt = pointedClipOf(card);
      int usual = wall.usualClipOf(card);
      view.show(card, films, usual, pointedAt);
      view.mark(wall.selection(), wall.faultsOf(card));
      view.tick(nanos);
      view.setVisible(true);
      place(view, layout.boundsOf(index));
      if (!card.clips().isEmpty()) {
        wanted.add(new CardFilms.Request(card, usual, side));
        pointedAt.ifPresent(clip -> wanted.add(0, new CardFilms.Request(card, clip, side)));
      }
    }
    spareViews.forEach(view -> view.setVisible(false));
    films.want(wanted);
    wall.scan().readFirst(Arrays.stream(inView).mapToObj(layout.cards()::get).toList());
  }

  private OptionalInt pointedClipOf(Card card) {
    return pointed
        .filter(at -> at.card().equals(card.id()) && at.clip() < card.clips().size())
        .stream()
        .mapToInt(Pointed::clip)
        .findFirst();
  }

  private CardView newView() {
    CardView view = new CardView(display);
    view.setOnMouseMoved(
        event -> point(Optional.of(new Pointed(view.card().id(), view.clipAt(event)))));
    view.setOnMouseExited(event -> point(Optional.empty()));
    view.setOnMouseClicked(event -> clicked(view, event));
    content.getChildren().add(view);
    view.applyCss();
    return view;
  }

  private void point(Optional<Pointed> at) {
    if (!at.equals(pointed)) {
      pointed = at;
      requestLayout();
    }
  }

  private void clicked(CardView view, MouseEvent event) {
    getScene().getRoot().requestFocus();
    if (event.getButton() != MouseButton.PRIMARY) {
      return;
    }
    if (event.isShiftDown()) {
      wall.selection().extendTo(view.card());
    } else if (event.isShortcutDown() || view.isOnTick(event)) {
      wall.selection().toggle(view.card());
    } else if (event.getClickCount() == 1) {
      wall.selection().moveTo(view.card());
      open(view.card());
    }
  }

  void open(Card card) {
    opener.open(
        card,
        card.clips().isEmpty() ? "" : card.clips().get(shownClipOf(card)).name(),
        Finding.WHOLE_CLIP);
  }

  private int shownClipOf(Card card) {
    return pointedClipOf(card).orElse(wall.usualClipOf(card));
  }

  /** Turns a card to the clip so many places on. */
  void stepClip(Card card, int places) {
    point(
        Optional.of(
            new Pointed(
                card.id(),
                Math.floorMod(shownClipOf(card) + places, Math.max(1, card.clips().size())))));
  }

  int rowsInView() {
    return layout.rowsIn(getHeight());
  }

  /** Scrolls to the card so far from the cursor, or with no cursor to the first in view. */
  Optional<Card> reach(int across, int down) {
    layout();
    if (layout.cards().isEmpty()) {
      return Optional.empty();
    }
    int from = wall.selection().cursor();
    int to =
        from < 0 && Math.abs(across) <= 1
            ? layout.cardsBetween(bar.getValue(), bar.getValue()).findFirst().orElse(0)
            : Math.max(
                0,
                Math.min(
                    layout.cards().size() - 1, layout.moved(Math.max(0, from), down) + across));
    Bounds bounds = layout.boundsOf(to);
    scrollTo(
        Math.min(
            bounds.getMinY() - WallLayout.HEADING - WallLayout.GAP,
            Math.max(
                bar.getValue(),
                bounds.getMaxY() + WallLayout.HEADING + 2 * WallLayout.GAP - getHeight())));
    return Optional.of(layout.cards().get(to));
  }
}
