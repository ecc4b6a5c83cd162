package framewalk.render;

/**
 * One corner of a {@link Quad}.
 *
 * @param z depth, from 0 (front) to 1 (back)
 * @param u the x on the sheet that shows here, in pixels
 * @param v the y on the sheet that shows here, in pixels
 * @param color the tint here, {@code 0xAARRGGBB}
 */
public record Vertex(double x, double y, double z, double u, double v, int color) {}
