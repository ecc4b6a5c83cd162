package framewalk.reimport;

import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.List;

/** A frame of one of our clips that has left its animation. */
record Stray(Link link, int index) {
  Frame frame() {
    return link.frame(index);
  }

  SourceArt art() {
    return link.art(index);
  }

  Spot spot() {
    return link.spot(index);
  }

  boolean hasAdditions() {
    return link.hasAdditions(index);
  }

  /** How far its art has moved in a frame that is cut to another size. */
  Point shiftTo(Frame their, SourceArt art) {
    return Frames.differInSize(frame(), their) ? art().wayTo(art) : Point.ORIGIN;
  }

  /** Tells where the source now shows it. */
  void addTo(Moves moves, SourceFrames.Shown shown) {
    if (link.isImported(index)) {
      moves.add(
          link.base().frames().get(link.origins()[index]),
          shown.frame(),
          shiftTo(shown.frame(), shown.art()));
    }
  }

  /** Their frame of the same art, with what was added here. {@code home} is the clip it joins. */
  Frame onto(Clip home, Frame their, SourceArt art) {
    Point shift = shiftTo(their, art);
    Facts was = link.facts(index);
    Frame frame = new MarkMerge(was, shift).frame(frame(), their);
    return withMarksOfItsClip(
        was.had(Facts.hold(frame)) ? frame.withHold(their.hold()) : frame, home, shift);
  }

  /** The hotspot and boxes given to its old clip become its own, unless the new clip has them. */
  private Frame withMarksOfItsClip(Frame frame, Clip home, Point shift) {
    Clip old = link.clip();
    MarkMerge marks = new MarkMerge(link.facts(), shift);
    List<Box> boxes = new ArrayList<>(frame.boxes());
    marks.boxes(old.boxes(), List.of()).stream()
        .filter(box -> !home.boxes().contains(box))
        .filter(box -> frame.boxes().stream().noneMatch(own -> own.name().equals(box.name())))
        .forEach(boxes::add);
    Point hotspot = marks.shifted(old.hotspot());
    boolean needsHotspot =
        frame().hotspot() == null
            && !marks.was().had(Facts.hotspot(old))
            && !hotspot.equals(home.hotspotOf(frame));
    return frame.withBoxes(boxes).withHotspot(needsHotspot ? hotspot : frame.hotspot());
  }
}
