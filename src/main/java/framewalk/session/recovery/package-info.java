/** Copies of unsaved work, and giving them back after a crash. */
@NullMarked
package framewalk.session.recovery;

import org.jspecify.annotations.NullMarked;
