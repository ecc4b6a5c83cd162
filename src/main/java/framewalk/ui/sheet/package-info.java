/** The sheet with its grid, where cells are picked and made into clips. */
@NullMarked
package framewalk.ui.sheet;

import org.jspecify.annotations.NullMarked;
