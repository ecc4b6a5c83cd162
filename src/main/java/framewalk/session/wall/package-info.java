/** A pack as the window shows it: a wall of cards, their pictures, and edits to many at once. */
@NullMarked
package framewalk.session.wall;

import org.jspecify.annotations.NullMarked;
