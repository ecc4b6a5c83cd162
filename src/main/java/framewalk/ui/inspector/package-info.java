/** The edit panel: a section for each group of settings. */
@NullMarked
package framewalk.ui.inspector;

import org.jspecify.annotations.NullMarked;
