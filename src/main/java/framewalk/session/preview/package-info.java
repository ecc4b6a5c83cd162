/** Which frame plays, and which frames are picked. */
@NullMarked
package framewalk.session.preview;

import org.jspecify.annotations.NullMarked;
