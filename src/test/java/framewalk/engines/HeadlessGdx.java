package framewalk.engines;

import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.utils.GdxNativesLoader;
import framewalk.render.Pixels;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The real libGDX with no window and no thread: a graphics card that does nothing, and a batch. */
final class HeadlessGdx {
  private final Map<Texture, Pixels> pages = new HashMap<>();

  /** Internal files are those of this folder from now on. */
  HeadlessGdx(Path assets) {
    GdxNativesLoader.load();
    Gdx.gl =
        proxy(GL20.class, (gl, method, args) -> method.getReturnType() == int.class ? 1 : null);
    Gdx.gl20 = Gdx.gl;
    Gdx.graphics = proxy(Graphics.class, (graphics, supportsExtension, args) -> false);
    Gdx.files =
        proxy(
            Files.class,
            (files, method, args) -> new FileHandle(assets.resolve((String) args[0]).toFile()));
  }

  /** A batch that copies each sprite's texels to its corners. The canvas's centre is (0, 0). */
  Batch batchOn(Pixels canvas) {
    return proxy(
        Batch.class,
        (batch, method, args) -> {
          draw(
              pages.computeIfAbsent((Texture) args[0], HeadlessGdx::pixelsOf),
              (float[]) args[1],
              canvas);
          return null;
        });
  }

  private static void draw(Pixels page, float[] quad, Pixels canvas) {
    for (int row = 0; row < canvas.height(); row++) {
      for (int column = 0; column < canvas.width(); column++) {
        double across =
            (column + 0.5 - canvas.width() / 2.0 - quad[Batch.X1])
                / (quad[Batch.X3] - quad[Batch.X1]);
        double up =
            (canvas.height() / 2.0 - row - 0.5 - quad[Batch.Y1])
                / (quad[Batch.Y3] - quad[Batch.Y1]);
        if (across > 0 && across < 1 && up > 0 && up < 1) {
          double u = quad[Batch.U1] + across * (quad[Batch.U3] - quad[Batch.U1]);
          double v = quad[Batch.V1] + up * (quad[Batch.V3] - quad[Batch.V1]);
          canvas.set(column, row, page.get((int) (u * page.width()), (int) (v * page.height())));
        }
      }
    }
  }

  /** As libGDX's own decoder reads the page. */
  private static Pixels pixelsOf(Texture texture) {
    TextureData data = texture.getTextureData();
    data.prepare();
    Pixmap pixmap = data.consumePixmap();
    int width = pixmap.getWidth();
    Pixels page = new Pixels(width, pixmap.getHeight());
    Arrays.setAll(page.argb(), i -> Integer.rotateRight(pixmap.getPixel(i % width, i / width), 8));
    pixmap.dispose();
    return page;
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
