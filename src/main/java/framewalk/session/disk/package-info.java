/** The clip file on the disk: saving it, and noticing that it has changed. */
@NullMarked
package framewalk.session.disk;

import org.jspecify.annotations.NullMarked;
