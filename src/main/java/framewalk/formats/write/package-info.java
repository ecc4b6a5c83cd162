/** What a writer is given and returns, and what all writers share. */
@NullMarked
package framewalk.formats.write;

import org.jspecify.annotations.NullMarked;
