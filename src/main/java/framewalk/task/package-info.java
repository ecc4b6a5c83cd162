/** Background work: running it, showing its progress and cancelling it. */
@NullMarked
package framewalk.task;

import org.jspecify.annotations.NullMarked;
