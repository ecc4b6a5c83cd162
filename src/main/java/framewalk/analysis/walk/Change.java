package framewalk.analysis.walk;

import java.util.List;

/** The passage from one beat to the next, with every likely reading of the feet across it. */
record Change(Beat from, Beat to, List<Move> moves) {}
