package framewalk.image.ase;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The layers read so far. The file lists them from the back, each group before its members. */
final class LayerList {
  private static final int VISIBLE = 1;
  private static final int BACKGROUND = 8;
  private static final int REFERENCE = 64;
  private static final int GROUP = 1;
  private static final int TILEMAP = 2;
  private static final int DEEPEST = 64;
  private static final List<BlendMode> MODES = List.of(BlendMode.values());

  /** A group that later layers may still join; the outermost stands for the whole sprite. */
  private static final class OpenGroup {
    final List<AseLayer> path;
    final boolean shown;
    int members;

    OpenGroup(List<AseLayer> path, boolean shown) {
      this.path = path;
      this.shown = shown;
    }
  }

  private final Header header;
  private final Set<Omission> omissions;
  private final List<AseLayer> layers = new ArrayList<>();
  private final List<OpenGroup> open =
      new ArrayList<>(List.of(new OpenGroup(List.of(), /* shown= */ true)));

  LayerList(Header header, Set<Omission> omissions) {
    this.header = header;
    this.omissions = omissions;
  }

  void read(ByteReader in) throws IOException {
    int flags = in.u16();
    int type = in.u16();
    int level = Math.min(in.u16(), open.size() - 1);
    in.skip(4);
    int mode = in.u16();
    int opacity = in.u8();
    in.skip(3);
    in.skip(in.u16());
    require(level < DEEPEST, "its groups are nested over " + DEEPEST + " deep");
    open.subList(level + 1, open.size()).clear();
    OpenGroup parent = open.get(level);
    boolean shown = parent.shown && (flags & (VISIBLE | REFERENCE)) == VISIBLE;
    boolean background = (flags & BACKGROUND) != 0;
    boolean knownMode = mode < MODES.size();
    if (shown && (type > TILEMAP || !knownMode)) {
      omissions.add(Omission.UNKNOWN_CONTENT);
    }
    AseLayer layer =
        new AseLayer(
            header.composesGroups() ? parent.members++ : layers.size(),
            header.composesGroups() ? parent.path : List.of(),
            shown && type <= TILEMAP,
            background,
            knownMode && !background ? MODES.get(mode) : BlendMode.NORMAL,
            header.hasLayerOpacity() && !background ? opacity : 255,
            type == TILEMAP ? in.i32() : -1);
    layers.add(layer);
    if (type == GROUP) {
      open.add(
          new OpenGroup(Stream.concat(parent.path.stream(), Stream.of(layer)).toList(), shown));
    }
  }

  AseLayer get(int index) throws IOException {
    require(index < layers.size(), "a cel's layer is missing");
    return layers.get(index);
  }

  boolean showsBackground() {
    return layers.stream().anyMatch(layer -> layer.background() && layer.shown());
  }
}
