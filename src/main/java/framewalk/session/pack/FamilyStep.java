package framewalk.session.pack;

import framewalk.pack.Artwork;
import framewalk.pack.Families;
import java.nio.file.Path;
import java.util.List;

/** Reads the artworks that may belong together, and makes their entries. */
record FamilyStep(Place place, List<Artwork> family, Share share) implements ScanStep {
  /** How much of its place a family is. The only character of a place is named for the folder. */
  enum Share {
    ALL,
    PART
  }

  static List<ScanStep> allOf(Place place, List<Artwork> artworks, Share share) {
    List<List<Artwork>> families = Families.of(artworks);
    return families.stream()
        .<ScanStep>map(
            family -> new FamilyStep(place, family, families.size() == 1 ? share : Share.PART))
        .toList();
  }

  @Override
  public List<Path> files() {
    return family.stream().flatMap(art -> art.files().stream()).toList();
  }

  @Override
  public Outcome run(Claims claims) {
    return new FamilyReader(this).read();
  }
}
