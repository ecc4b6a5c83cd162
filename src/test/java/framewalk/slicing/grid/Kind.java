package framewalk.slicing.grid;

import java.util.Random;

/** The kinds of sheet that fitting sees: the real ones, and their frames laid out anew. */
enum Kind {
  REAL(24),
  STRIP(6),
  SHORT_STRIP(8),
  VERTICAL_STRIP(3),
  REWRAPPED(3),
  RAGGED(4),
  TOUCHING(4),
  ROOMY(2),
  USUAL_CELLS(5),
  OUTLINED(2),
  MOVING(2),
  SHUFFLED(2),
  CYCLING(3),
  SPARSE(2),
  TINY(4),
  ENLARGED(2),
  SINGLE(3),
  OPAQUE(1),
  FULL_BLEED(1),
  SPACED(2),
  MARGINS(2),
  EXTRUDED(3),
  PADDED(5),
  SPARE_ROOM(2),
  CAPTIONED(2),
  STRAY_MARKS(1),
  RULED(1),
  CHECKERED(1),
  LOOSE(3);

  /** The kind's share of the fitting: a guess at how common it is, so rare kinds stay rare. */
  final int share;

  Kind(int share) {
    this.share = share;
  }

  KnownSheet lay(Frames frames, Random random) {
    int count = frames.all().size();
    int any = random.nextInt(count);
    int few = 2 + random.nextInt(3);
    Frames some = Variations.some(frames, random);
    return switch (this) {
      case REAL -> frames.laid();
      case STRIP -> Variations.strip(frames, random).laid();
      case SHORT_STRIP ->
          Variations.maybeCropped(Variations.run(frames, few, few, random), random).laid();
      case VERTICAL_STRIP ->
          Variations.maybeCropped(Variations.run(frames, 2 + random.nextInt(7), 1, random), random)
              .laid();
      case REWRAPPED ->
          Variations.run(frames, 4 + random.nextInt(24), 2 + random.nextInt(5), random).laid();
      case RAGGED -> Variations.ragged(frames, random).laid();
      case TOUCHING -> some.cropped(0).laid();
      case ROOMY -> Variations.roomy(some, random).laid();
      case MOVING ->
          Variations.moving(Variations.run(frames, few * 2 - 1, 8, random), random).laid();
      case SHUFFLED -> Variations.shuffled(some, frames, random).laid();
      case CYCLING -> Variations.cycling(some, random).laid();
      case SPARSE -> Variations.sparse(some, random).laid();
      case CHECKERED -> Finishes.checkered(some.laid(), random.nextInt(), random.nextInt());
      case USUAL_CELLS -> Variations.usualCells(frames, random).laid();
      case OUTLINED -> Variations.outlined(Variations.tiny(some, random), random);
      case TINY ->
          Variations.tiny(
                  random.nextBoolean() ? some : Variations.run(frames, few, few, random), random)
              .laid();
      case ENLARGED -> Variations.tiny(some, random).scaled(few, 1).laid();
      case SINGLE -> Variations.maybeCropped(frames.run(any, 1, 1), random).laid();
      case OPAQUE -> Finishes.onBackground(some.laid(), random.nextInt());
      case FULL_BLEED -> Variations.fullBleed(some).laid();
      case SPACED -> some.laid(0, Variations.gutter(random));
      case MARGINS -> Variations.margins(some, random);
      case EXTRUDED ->
          (random.nextInt(4) == 0 ? Variations.tiny(some, random).scaled(2, 1) : some)
              .extruded(1 + random.nextInt(6) / 5);
      case PADDED -> Finishes.paddedToPowerOfTwo(some.laid(0, random.nextInt(5) / 4));
      case SPARE_ROOM -> Variations.spareRoom(some, random);
      case CAPTIONED -> Finishes.captioned(some.laid(), 8 + random.nextInt(16), random);
      case STRAY_MARKS -> Variations.strayMarks(some, random);
      case RULED -> Variations.ruled(some, random);
      case LOOSE -> Variations.loose(frames, random);
    };
  }
}
