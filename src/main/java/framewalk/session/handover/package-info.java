/** Hands the files of a second start to the window that is already running. */
@NullMarked
package framewalk.session.handover;

import org.jspecify.annotations.NullMarked;
