/** Exports: functions from a document to files, one sub-package a format. They write nothing. */
@NullMarked
package framewalk.formats;

import org.jspecify.annotations.NullMarked;
