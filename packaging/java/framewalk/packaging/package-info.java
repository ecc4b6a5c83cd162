/** The program that builds the installers. It is no part of the product. */
@NullMarked
package framewalk.packaging;

import org.jspecify.annotations.NullMarked;
