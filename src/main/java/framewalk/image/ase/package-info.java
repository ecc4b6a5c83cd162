/**
 * Aseprite's own files. {@link framewalk.image.ase.AseFile} reads their structure, and flattens a
 * frame's layers into a page with the arithmetic and rounding that Aseprite uses.
 */
@NullMarked
package framewalk.image.ase;

import org.jspecify.annotations.NullMarked;
