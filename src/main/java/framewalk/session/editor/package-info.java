/** An open document's state, its undo history, and keeping it in step with its files. */
@NullMarked
package framewalk.session.editor;

import org.jspecify.annotations.NullMarked;
