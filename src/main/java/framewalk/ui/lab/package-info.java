/** The walk lab's stages: the treadmill, the test drive, and all clips side by side. */
@NullMarked
package framewalk.ui.lab;

import org.jspecify.annotations.NullMarked;
