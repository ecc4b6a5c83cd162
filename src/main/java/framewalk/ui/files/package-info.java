/** Opening, saving and exporting from the window, and the questions that they ask. */
@NullMarked
package framewalk.ui.files;

import org.jspecify.annotations.NullMarked;
