/** What the panes of one window share. */
@NullMarked
package framewalk.ui.kit;

import org.jspecify.annotations.NullMarked;
