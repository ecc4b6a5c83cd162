/** Actions, and the keys that run them. */
@NullMarked
package framewalk.ui.action;

import org.jspecify.annotations.NullMarked;
