/** The only code that writes files: saves that cannot be left half done, and preferences. */
@NullMarked
package framewalk.storage;

import org.jspecify.annotations.NullMarked;
