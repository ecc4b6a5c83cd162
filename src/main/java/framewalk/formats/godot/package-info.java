/** Godot: writes SpriteFrames with a scene that plays them, and reads SpriteFrames back. */
@NullMarked
package framewalk.formats.godot;

import org.jspecify.annotations.NullMarked;
