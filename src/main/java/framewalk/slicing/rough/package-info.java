/** Imperfect sheets: finding an inexact background, text among the art, and uneven placing. */
@NullMarked
package framewalk.slicing.rough;

import org.jspecify.annotations.NullMarked;
