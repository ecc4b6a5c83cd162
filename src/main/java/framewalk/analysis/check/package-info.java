/** The rules that find faults in clips and their art. */
@NullMarked
package framewalk.analysis.check;

import org.jspecify.annotations.NullMarked;
