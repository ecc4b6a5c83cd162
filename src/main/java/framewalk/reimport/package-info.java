/**
 * Brings imported clips up to date with their source and keeps what was added to them: a three-way
 * merge of the clip as it was imported, as it is now, and as the source now gives it.
 */
@NullMarked
package framewalk.reimport;

import org.jspecify.annotations.NullMarked;
