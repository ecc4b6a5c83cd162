/** Immutable values that describe sheets and clips, and check themselves. Public API. */
@NullMarked
package framewalk.model;

import org.jspecify.annotations.NullMarked;
