/** The pack view. */
@NullMarked
package framewalk.ui.pack;

import org.jspecify.annotations.NullMarked;
