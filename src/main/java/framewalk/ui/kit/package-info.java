/** What every pane is built from: actions, fields, exact pixel views, and the shared workbench. */
@NullMarked
package framewalk.ui.kit;

import org.jspecify.annotations.NullMarked;
