/** The named arrangements of frames, and finding which one a sheet has. */
@NullMarked
package framewalk.slicing.layout;

import org.jspecify.annotations.NullMarked;
