package framewalk.session.assets;

import framewalk.clipfile.Cleanup;
import framewalk.edit.Skin;
import framewalk.edit.Skins;
import framewalk.image.ase.StackedCels;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Layer;
import framewalk.model.Sheet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how a sheet looks. Changing its grid, say, needs no new picture.
 *
 * @param original the sheet's own recipe, if {@code image} is a skin's
 */
record Recipe(
    String image,
    int page,
    List<String> layers,
    @Nullable Integer colorKey,
    Cleanup cleanup,
    @Nullable String stackedCels,
    @Nullable Recipe original) {
  static Recipe of(Sheet sheet, int page) {
    List<String> layers = sheet.layers().stream().filter(Layer::visible).map(Layer::image).toList();
    return new Recipe(
        sheet.image(),
        page,
        layers,
        sheet.colorKey(),
        Cleanup.of(sheet),
        StackedCels.textIn(sheet),
        null);
  }

  Recipe wearing(Skin skin) {
    return new Recipe(
        skin.image(),
        page,
        layers,
        skin.keyInPlaceOf(colorKey),
        skin.cleanupInPlaceOf(cleanup),
        stackedCels,
        this);
  }

  // Written out, since Java takes 30 ms to make a record's own, and every command needs these.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Recipe that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return 31 * image.hashCode() + page;
  }

  private List<Object> parts() {
    return List.of(
        image,
        page,
        layers,
        Optional.ofNullable(colorKey),
        cleanup.isEmpty() ? "" : cleanup,
        Optional.ofNullable(stackedCels),
        Optional.ofNullable(original));
  }

  boolean shows(Recipe wanted) {
    return page == wanted.page && (image.equals(wanted.image) || layers.contains(wanted.image));
  }

  /** Those of every sheet and page in use, in every skin. */
  static Set<Recipe> allOf(Document document) {
    Set<Recipe> recipes = new LinkedHashSet<>();
    List<List<Skin>> skins = document.sheets().stream().map(Skins::of).toList();
    BiConsumer<Integer, Integer> need =
        (sheet, page) -> {
          Recipe own = Recipe.of(document.sheets().get(sheet), page);
          recipes.add(own);
          skins.get(sheet).forEach(skin -> recipes.add(own.wearing(skin)));
        };
    IntStream.range(0, skins.size()).forEach(sheet -> need.accept(sheet, 0));
    for (Clip clip : document.clips()) {
      // By index, which takes half the time, since this runs at every edit.
      List<Frame> frames = clip.frames();
      for (int i = 0, count = frames.size(); i < count; i++) {
        Frame frame = frames.get(i);
        if (frame.page() > 0) {
          need.accept(frame.sheet(), frame.page());
        }
      }
    }
    return recipes;
  }
}
