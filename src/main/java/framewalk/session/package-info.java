/**
 * Opening, editing and exporting, as the window and the command line both do them. No JavaFX, so it
 * tests fast.
 */
@NullMarked
package framewalk.session;

import org.jspecify.annotations.NullMarked;
