/** Finds the feet in a clip's art, and the speed at which the planted one does not slide. */
@NullMarked
package framewalk.analysis.walk;

import org.jspecify.annotations.NullMarked;
