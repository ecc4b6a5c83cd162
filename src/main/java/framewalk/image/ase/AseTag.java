package framewalk.image.ase;

import framewalk.image.codec.ByteReader;
import java.io.EOFException;
import java.util.ArrayList;
import java.util.List;

/**
 * A named run of frames, as the file gives it: it may lie outside the frames that there are.
 *
 * @param to the last frame, counted from 0
 * @param repeat how many passes it plays, each way of a ping-pong being one; 0 for ever
 */
public record AseTag(String name, int from, int to, Direction direction, int repeat) {
  /** In the order of the file's numbers, and named as in Aseprite's JSON. */
  public enum Direction {
    FORWARD,
    REVERSE,
    PINGPONG,
    PINGPONG_REVERSE
  }

  /** How many frames it covers. */
  public long length() {
    return (long) to - from + 1;
  }

  static List<AseTag> readAll(ByteReader in) throws EOFException {
    int count = in.u16();
    in.skip(8);
    List<AseTag> tags = new ArrayList<>();
    while (tags.size() < count) {
      int from = in.u16();
      int to = in.u16();
      int code = in.u8();
      int repeat = in.u16();
      // Spare bytes and the tag's colour.
      in.skip(10);
      Direction[] directions = Direction.values();
      Direction direction = code < directions.length ? directions[code] : Direction.FORWARD;
      tags.add(new AseTag(in.text(), from, to, direction, repeat));
    }
    return tags;
  }
}
