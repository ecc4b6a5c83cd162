/**
 * The lifetimes of the program and of a document. The packages below do opening, editing and
 * exporting, as the window and the command line both do them. No JavaFX, so it tests fast.
 */
@NullMarked
package framewalk.session;

import org.jspecify.annotations.NullMarked;
