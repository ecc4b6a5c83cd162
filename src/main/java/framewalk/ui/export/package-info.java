/** The export dialog, and repeating saved exports. */
@NullMarked
package framewalk.ui.export;

import org.jspecify.annotations.NullMarked;
