/**
 * Other tools' formats, one sub-package each, with its reader and its writer. A writer is a
 * function from an {@link framewalk.formats.ExportRequest} to files, and writes nothing itself.
 */
@NullMarked
package framewalk.formats;

import org.jspecify.annotations.NullMarked;
