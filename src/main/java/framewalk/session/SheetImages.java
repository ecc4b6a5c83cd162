package framewalk.session;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.edit.PathEdits;
import framewalk.image.ImageFiles;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Layer;
import framewalk.model.Sheet;
import framewalk.render.Flattening;
import framewalk.render.Pixels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pictures that a document's frames are cut from, as far as they have been read. Immutable. */
public final class SheetImages {
  /** An image that could not be read, by its path in the document. */
  public record Problem(String image, String message) {}

  private record Page(String image, int index) {}

  /** All that decides how a sheet looks. Changing its grid, say, needs no new picture. */
  private record Recipe(Page page, List<String> layers, @Nullable Integer colorKey) {
    static Recipe of(Sheet sheet, int page) {
      List<String> layers =
          sheet.layers().stream().filter(Layer::visible).map(Layer::image).toList();
      return new Recipe(new Page(sheet.image(), page), layers, sheet.colorKey());
    }

    boolean shows(Page wanted) {
      return page.equals(wanted)
          || (page.index() == wanted.index() && layers.contains(wanted.image()));
    }
  }

  private final Path folder;
  private final Map<Page, Pixels> decoded = new HashMap<>();
  private final Map<Recipe, Picture> pictures = new HashMap<>();
  private final Map<Recipe, Problem> problems = new LinkedHashMap<>();

  /** None read yet, for a document whose paths start from this folder. */
  public SheetImages(Path folder) {
    this.folder = folder;
  }

  /** With these images, by their paths in the document, decoded already. */
  SheetImages(Path folder, Map<String, Pixels> images) {
    this(folder);
    images.forEach((image, pixels) -> decoded.put(new Page(image, 0), pixels));
  }

  public Path folder() {
    return folder;
  }

  /** Whether every picture that the document needs has been read, or has failed to be. */
  public boolean covers(Document document) {
    return recipesOf(document).stream()
        .allMatch(recipe -> pictures.containsKey(recipe) || problems.containsKey(recipe));
  }

  /** Reads what the document needs and this lacks, and lets go of the rest. Slow. */
  public SheetImages loadedFor(Document document) {
    SheetImages next = new SheetImages(folder);
    for (Recipe recipe : recipesOf(document)) {
      List<Page> parts = new ArrayList<>(List.of(recipe.page()));
      recipe.layers().forEach(layer -> parts.add(new Page(layer, 0)));
      List<Pixels> images = new ArrayList<>();
      for (Page part : parts) {
        try {
          images.add(next.decoded.computeIfAbsent(part, this::decode));
        } catch (FramewalkException e) {
          next.problems.putIfAbsent(recipe, new Problem(part.image(), e.getMessage()));
        }
      }
      if (images.size() == parts.size()) {
        Picture known = pictures.get(recipe);
        next.pictures.put(recipe, known != null ? known : flatten(images, recipe));
      }
    }
    return next;
  }

  private static Picture flatten(List<Pixels> images, Recipe recipe) {
    return Picture.of(
        Flattening.flatten(images.get(0), images.subList(1, images.size()), recipe.colorKey()));
  }

  private Pixels decode(Page page) {
    Pixels known = decoded.get(page);
    if (known != null) {
      return known;
    }
    return read(PathEdits.resolve(folder, page.image()), page.index());
  }

  /** Reads one picture of an image file, naming the file if it cannot. Slow. */
  public static Pixels read(Path file, int page) {
    try {
      return ImageFiles.read(file, page);
    } catch (FramewalkException e) {
      throw e.at(file);
    }
  }

  /**
   * While a change of layers or colour key is being worked out, this is the picture from before.
   */
  public Optional<Picture> picture(Sheet sheet, int page) {
    Recipe recipe = Recipe.of(sheet, page);
    Picture exact = pictures.get(recipe);
    if (exact != null || problems.containsKey(recipe)) {
      return Optional.ofNullable(exact);
    }
    return pictures.entrySet().stream()
        .filter(entry -> entry.getKey().shows(recipe.page()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** The sheet's own image, with no layers or colour key applied. */
  public Optional<Pixels> original(Sheet sheet) {
    return Optional.ofNullable(decoded.get(new Page(sheet.image(), 0)));
  }

  public Pictures picturesOf(Document document) {
    return frame -> picture(document.sheets().get(frame.sheet()), frame.page());
  }

  /** Why this picture could not be read, if it could not. */
  Optional<Problem> problem(Sheet sheet, int page) {
    return Optional.ofNullable(problems.get(Recipe.of(sheet, page)));
  }

  public List<Problem> problems() {
    return problems.values().stream().distinct().toList();
  }

  private static Set<Recipe> recipesOf(Document document) {
    Set<Recipe> recipes = new LinkedHashSet<>();
    document.sheets().forEach(sheet -> recipes.add(Recipe.of(sheet, 0)));
    for (Clip clip : document.clips()) {
      for (Frame frame : clip.frames()) {
        if (frame.page() > 0) {
          recipes.add(Recipe.of(document.sheets().get(frame.sheet()), frame.page()));
        }
      }
    }
    return recipes;
  }
}
