package framewalk.analysis.walk;

/**
 * One way to read a change of pose: the foot at {@code x} is drawn {@code shift} further right.
 *
 * @param quality from 0 to 1: how alike the foot looks in both places, and how firmly it stands
 */
record Move(double x, int shift, double quality) {}
