package framewalk.playback;

/**
 * Hears what a {@link Player} does, on the thread that called it. A listener may call the player,
 * for instance to start another clip; the rest of that update is then dropped.
 */
public interface PlayerListener {
  /** The frame with this index has begun to show, or was passed over to keep time. */
  default void frameEntered(int frame) {}

  /** A looping clip has come round. Its first frame is entered next. */
  default void looped() {}

  /** A clip that plays once has given its last frame its full time, and has stopped. */
  default void finished() {}
}
