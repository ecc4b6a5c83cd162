/** The {@code hge} format: resource scripts of Haaf's Game Engine. */
@NullMarked
package framewalk.formats.hge;

import org.jspecify.annotations.NullMarked;
