package framewalk.analysis.walk;

/** The art gives no speed. */
public record NoWalk(Reason reason) implements WalkReading {}
