/** Runs exports, and keeps them in the document. */
@NullMarked
package framewalk.session.export;

import org.jspecify.annotations.NullMarked;
