/**
 * The animation core: which frame shows at a time, and a player to step it. It has no clock of its
 * own. Public API.
 */
@NullMarked
package framewalk.playback;

import org.jspecify.annotations.NullMarked;
