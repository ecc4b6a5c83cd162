package framewalk.analysis.walk;

/** What the art says about how fast a clip walks. */
public sealed interface WalkReading permits Walk, NoWalk {}
