package framewalk.session.pack;

import java.util.List;

/** Is told what a scan finds, on the scan's threads and one call at a time. It must be quick. */
public interface PackListener {
  /**
   * Entries have been read. One that was read again goes in the same call as its successor comes.
   */
  void entriesChanged(List<PackEntry> went, List<PackEntry> came);

  /** How many of the images that have been found so far are read. */
  default void progressed(int read, int found) {}
}
