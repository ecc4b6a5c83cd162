package framewalk.session.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * A piece of a scan that runs by itself. Steps are values: one that is equal to an earlier one need
 * not run again, unless what that one read has changed.
 */
interface ScanStep {
  /**
   * What a step found.
   *
   * @param next the steps that it leaves to be done
   * @param checks each says whether something that was read is still the same
   */
  record Outcome(List<PackEntry> entries, List<ScanStep> next, List<BooleanSupplier> checks) {
    boolean ranOutOfMemory() {
      return entries.stream().anyMatch(PackEntry::ranOutOfMemory);
    }
  }

  Place place();

  /** The files that it is to account for, by itself or through further steps. */
  List<Path> files();

  /** Slow. */
  Outcome run(Claims claims);
}
