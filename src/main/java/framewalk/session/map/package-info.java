/** Where the clips lie on a sheet, and the edits that are made there. */
@NullMarked
package framewalk.session.map;

import org.jspecify.annotations.NullMarked;
