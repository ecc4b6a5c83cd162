/** A character that gains sheets and frames, and noticing new art for it. */
@NullMarked
package framewalk.session.growth;

import org.jspecify.annotations.NullMarked;
