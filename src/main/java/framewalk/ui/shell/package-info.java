/** The window round the panes: its menus, title and status line, and starting and quitting. */
@NullMarked
package framewalk.ui.shell;

import org.jspecify.annotations.NullMarked;
