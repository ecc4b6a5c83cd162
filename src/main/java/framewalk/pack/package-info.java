/** Works out which files of an asset pack belong together. It reads nothing from the disk. */
@NullMarked
package framewalk.pack;

import org.jspecify.annotations.NullMarked;
