package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.image.codec.Animation;
import framewalk.image.gif.GifEncoder;
import framewalk.model.Size;
import framewalk.session.export.ExportPlan;
import framewalk.session.export.ExportRun;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A GIF that stops between two frames looks just like a shorter one that has no trailer. */
class UnfinishedGifTest extends SheetFixture {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  private static byte[] gif(int color, int frames) {
    List<Animation.Step> steps =
        IntStream.range(0, frames)
            .mapToObj(i -> new Animation.Step(() -> Art.filled(8, 8, color | i << 12), 100_000_000))
            .toList();
    return GifEncoder.encode(new Animation(new Size(8, 8), 1, steps, true), null);
  }

  private static byte[] withoutTrailer(byte[] gif) {
    return Arrays.copyOf(gif, gif.length - 1);
  }

  private Path save(byte[] content) {
    Path file = folder.resolve("run.gif");
    StagedWrite.save(file, content);
    return file;
  }

  private void assertShows(int color, int frames) {
    desk.checkFiles();
    assertThat(desk.failures).isEmpty();
    assertThat(desk.clip().frames()).hasSize(frames);
    assertThat(state().cutSheet().orElseThrow().picture().image().get(0, 0)).isEqualTo(color);
  }

  @Test
  void noPartOfASaveReplacesTheAnimation() {
    desk.open(save(gif(RED, 3)));
    byte[] whole = gif(BLUE, 4);
    for (int length = 0; length < whole.length; length++) {
      save(Arrays.copyOf(whole, length));
      assertShows(RED, 3);
    }
    assertThat(state().materials().whyOutdated("run.gif")).contains("no end mark");

    save(whole);
    assertShows(BLUE, 4);
  }

  @Test
  void aProgramThatNeverWritesATrailerIsFollowedOnceNoFrameIsMissing() {
    desk.open(save(withoutTrailer(gif(RED, 3))));
    assertThat(state().guess().orElseThrow().warnings())
        .singleElement()
        .asString()
        .contains("no end mark");

    save(withoutTrailer(gif(BLUE, 2)));
    assertShows(RED, 3);
    save(withoutTrailer(gif(BLUE, 3)));
    assertShows(BLUE, 3);
  }

  @Test
  void watchingExportsNoPartOfASave() {
    Path file = save(gif(RED, 3));
    Runnable idle = () -> {};
    Iterator<Runnable> moments =
        List.<Runnable>of(
                () -> save(withoutTrailer(gif(BLUE, 2))), idle, () -> save(gif(BLUE, 4)), idle)
            .iterator();
    List<Object> log = new ArrayList<>();

    new ExportRun(
            file,
            () -> Opener.open(List.of(file), SheetOptions.NONE),
            new ExportPlan(ExportFormat.FRAMES, "out", ExportOptions.DEFAULT),
            existing -> false)
        .watch(
            () -> {
              boolean more = moments.hasNext();
              (more ? moments.next() : idle).run();
              return more;
            },
            report -> log.add(report.written().size()),
            problem -> log.add("refused"));

    assertThat(log).containsExactly(3, "refused", 4);
  }
}
