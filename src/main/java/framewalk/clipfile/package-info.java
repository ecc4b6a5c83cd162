/** A document to and from the text of a {@code .clips.json} file. Public API. */
@NullMarked
package framewalk.clipfile;

import org.jspecify.annotations.NullMarked;
