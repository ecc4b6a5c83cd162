/** Makes a document of whatever files the user gives. */
@NullMarked
package framewalk.session.open;

import org.jspecify.annotations.NullMarked;
