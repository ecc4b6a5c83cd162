/**
 * Pixels, sprite geometry, and the one renderer behind the preview and every export. Public API.
 */
@NullMarked
package framewalk.render;

import org.jspecify.annotations.NullMarked;
