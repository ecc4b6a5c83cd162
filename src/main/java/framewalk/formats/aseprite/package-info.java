/** Aseprite's files and the JSON that it exports: frames in one row, with tags and slices. */
@NullMarked
package framewalk.formats.aseprite;

import org.jspecify.annotations.NullMarked;
