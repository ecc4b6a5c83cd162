/** Reads the JSON of an Aseprite sheet, whichever export options made it. */
@NullMarked
package framewalk.formats.aseprite.sheet;

import org.jspecify.annotations.NullMarked;
