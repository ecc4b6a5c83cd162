/** The lists of formats. A new format is one line here. */
@NullMarked
package framewalk.formats.catalog;

import org.jspecify.annotations.NullMarked;
