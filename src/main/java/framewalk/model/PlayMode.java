package framewalk.model;

/** One of the eight ways to go through a clip's frames. */
public record PlayMode(Direction direction, boolean pingPong, boolean loop) {
  /** Forward and round again: the default. */
  public static final PlayMode LOOP = new PlayMode(Direction.FORWARD, false, true);

  /** Forward, then stop. */
  public static final PlayMode ONCE = LOOP.withLoop(false);

  /** Which end a clip starts from. */
  public enum Direction {
    FORWARD,
    REVERSE
  }

  public PlayMode withDirection(Direction direction) {
    return new PlayMode(direction, pingPong, loop);
  }

  public PlayMode withPingPong(boolean pingPong) {
    return new PlayMode(direction, pingPong, loop);
  }

  public PlayMode withLoop(boolean loop) {
    return new PlayMode(direction, pingPong, loop);
  }
}
