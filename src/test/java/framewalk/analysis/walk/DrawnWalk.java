package framewalk.analysis.walk;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A two-legged walk of known speed, whose build, gait, timing and shadow come from a seed. */
public final class DrawnWalk {
  private static final int WIDTH = 96;
  private static final int HEIGHT = 64;
  private static final int GROUND = 58;
  private static final int[] SHADOWS = {0, 0, 0x60000000, 0xb0101020, 0xff303038};

  private final int frames;
  private final int way;
  private final int scale;
  private final int pace;
  private final int footWidth;
  private final int lift;
  private final int bob;
  private final int legs;
  private final int shadow;
  private final int shadowRise;
  private final boolean shadowPulses;
  private final boolean shoesAlike;
  private final boolean bothLand;
  private final boolean flatSwing;
  private final boolean outlined;
  private final double[] holds;
  private final double fps;

  public DrawnWalk(long seed) {
    Random random = new Random(seed * 0x9e3779b97f4a7c15L);
    frames = 4 + random.nextInt(9);
    way = random.nextBoolean() ? 1 : -1;
    scale = random.nextInt(3) == 0 ? 2 + random.nextInt(3) : 1;
    pace = frames < 8 ? 2 + random.nextInt(8) : 1 + random.nextInt(6);
    footWidth = 3 + random.nextInt(6);
    lift = 1 + random.nextInt(5);
    bob = random.nextInt(3);
    legs = 6 + random.nextInt(16);
    shadow = SHADOWS[random.nextInt(SHADOWS.length)];
    shadowRise = random.nextInt(3);
    shadowPulses = random.nextBoolean();
    // With two poses a step and nothing to tell the legs apart, the art has no direction.
    shoesAlike = frames > 5 && random.nextBoolean();
    bothLand = random.nextBoolean();
    flatSwing = random.nextInt(3) == 0;
    outlined = random.nextInt(3) == 0;
    fps = 6 + random.nextInt(10);
    holds = new double[frames];
    Arrays.fill(holds, 1);
    if (random.nextInt(3) == 0) {
      int held = random.nextInt(frames / 2);
      holds[held] = random.nextBoolean() && pace % 2 == 0 ? 1.5 : 2;
      holds[held + frames / 2] = holds[held];
    }
  }

  public double speed() {
    return way * pace * scale * fps;
  }

  int frames() {
    return frames;
  }

  public Clip clip() {
    List<Frame> list = new ArrayList<>();
    for (int i = 0; i < frames; i++) {
      list.add(
          Frame.of(new Rect(i * WIDTH * scale, 0, WIDTH * scale, HEIGHT * scale))
              .withHold(holds[i]));
    }
    return Clip.of("walk", list)
        .withFps(fps)
        .withHotspot(new Point(WIDTH / 2.0 * scale, GROUND * scale));
  }

  public Pictures pictures() {
    Pixels sheet = new Pixels(frames * WIDTH * scale, HEIGHT * scale);
    double cycle = Arrays.stream(holds).sum();
    double time = 0;
    for (int i = 0; i < frames; i++) {
      int rise = (int) Math.round(bob * Math.abs(Math.sin(2 * Math.PI * time / cycle)));
      int hip = GROUND - legs - rise;
      drawShadow(sheet, i, 13 - (shadowPulses ? rise : 0));
      drawLeg(sheet, i, (time + cycle / 2) % cycle, hip, shoesAlike ? 0xff704020 : 0xff402818);
      fill(sheet, i, new Rect(-5, hip - 14, 10, 15), 0xff3060c0);
      fill(sheet, i, new Rect(-4, hip - 23, 9, 9), 0xffe0b090);
      drawLeg(sheet, i, time, hip, 0xff704020);
      time += holds[i];
    }
    Picture picture = Picture.of(sheet);
    return frame -> Optional.of(picture);
  }

  private void drawShadow(Pixels sheet, int frame, int radius) {
    for (int row = 0; row < 4 && shadow != 0; row++) {
      int half = row % 3 == 0 ? radius - 3 : radius;
      fill(sheet, frame, new Rect(-half, GROUND - shadowRise + row, 2 * half, 1), shadow);
    }
  }

  /** The foot goes back along the ground for half the cycle, and comes forward through the air. */
  private void drawLeg(Pixels sheet, int frame, double time, int hip, int shoe) {
    double half = Arrays.stream(holds).sum() / 2;
    double reach = pace * half / 2;
    boolean planted = time < half || (bothLand && time == half);
    int x = (int) Math.round(time <= half ? reach - pace * time : pace * (time - half) - reach);
    double arc = flatSwing ? 1 : Math.sin(Math.PI * (time - half) / half);
    int sole = GROUND - (planted ? 0 : Math.max(1, (int) Math.round(lift * arc)));
    for (int y = hip; y < sole; y++) {
      int along = Math.round(x * Math.min(1, (y - hip) / Math.max(1f, sole - hip - 3)));
      fill(sheet, frame, new Rect(along - 1, y, 3, 1), 0xff506050);
    }
    if (outlined) {
      fill(sheet, frame, new Rect(x - 2, sole - 4, footWidth + 2, 4), 0xff101010);
    }
    fill(sheet, frame, new Rect(x - 1, sole - (outlined ? 3 : 2), footWidth, 2), shoe);
  }

  /** The area is measured from the middle of the frame, for a walk to the right. */
  private void fill(Pixels sheet, int frame, Rect area, int color) {
    int left = frame * WIDTH + WIDTH / 2 + (way > 0 ? area.x() : -area.right());
    sheet.fill(
        new Rect(left * scale, area.y() * scale, area.width() * scale, area.height() * scale),
        color);
  }

  @Override
  public String toString() {
    return "%d frames, pace %d, ×%d, foot %d, lift %d, shadow %x+%d, alike %b, flat %b, outlined %b, both land %b, holds %s"
        .formatted(
            frames,
            pace,
            scale,
            footWidth,
            lift,
            shadow,
            shadowRise,
            shoesAlike,
            flatSwing,
            outlined,
            bothLand,
            Arrays.toString(holds));
  }
}
