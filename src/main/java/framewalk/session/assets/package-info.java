/** The images and source files that a document uses, as they were last read. */
@NullMarked
package framewalk.session.assets;

import org.jspecify.annotations.NullMarked;
