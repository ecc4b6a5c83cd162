/** Pictures of equal cells, for tools that slice by cell: GameMaker's strips, and plain sheets. */
@NullMarked
package framewalk.formats.cells;

import org.jspecify.annotations.NullMarked;
