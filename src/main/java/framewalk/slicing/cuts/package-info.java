/** Where one clip ends and the next begins, judged from pixels. */
@NullMarked
package framewalk.slicing.cuts;

import org.jspecify.annotations.NullMarked;
