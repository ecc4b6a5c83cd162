package framewalk.image.ase;

import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** One frame, not yet flattened. Its cels are in the order of their layers, hidden ones too. */
record AseFrame(int milliseconds, AsePalette palette, List<Cel> cels) {
  List<Cel> shownCels() {
    return cels.stream().filter(cel -> cel.layer().shown()).toList();
  }

  /** About how many pixels must be unpacked or blended to flatten it. */
  long effort(Size canvas) {
    Set<AseLayer> groups = Collections.newSetFromMap(new IdentityHashMap<>());
    long effort = 0;
    for (Cel cel : shownCels()) {
      Rect area = cel.areaOn(canvas);
      Raster raster = cel.content().raster();
      effort += Math.max(raster.area() + raster.height(), (long) area.width() * area.height());
      groups.addAll(cel.layer().groups());
    }
    return effort + (long) groups.size() * canvas.width() * canvas.height();
  }
}
