/** TexturePacker's JSON, and what Phaser and PixiJS add to it. */
@NullMarked
package framewalk.formats.texturepacker;

import org.jspecify.annotations.NullMarked;
