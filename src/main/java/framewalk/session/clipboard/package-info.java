/** Copies clips, frames and boxes within a document, and from one to another. */
@NullMarked
package framewalk.session.clipboard;

import org.jspecify.annotations.NullMarked;
