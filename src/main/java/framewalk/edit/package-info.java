/** Pure functions from a document to a document, and the history that undoes them. */
@NullMarked
package framewalk.edit;

import org.jspecify.annotations.NullMarked;
