/** What a reader must do, and what all readers share. */
@NullMarked
package framewalk.formats.read;

import org.jspecify.annotations.NullMarked;
