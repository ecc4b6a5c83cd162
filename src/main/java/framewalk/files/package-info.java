/** Finding and reading files as people have them. Nothing here writes. */
@NullMarked
package framewalk.files;

import org.jspecify.annotations.NullMarked;
