/** Edits that need the editor's state, each with the selection that should follow it. */
@NullMarked
package framewalk.session.commands;

import org.jspecify.annotations.NullMarked;
