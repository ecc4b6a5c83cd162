/** Running exports, previewing them, and keeping them in the document. */
@NullMarked
package framewalk.session.exports;

import org.jspecify.annotations.NullMarked;
