package framewalk.ui.files;

import framewalk.edit.PathEdits;
import framewalk.render.Pixels;
import framewalk.session.assets.SheetImages;
import framewalk.session.commands.Relocation;
import framewalk.session.commands.SheetFiles;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.slicing.clips.FileGroups;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Brings further images into the open document: one that has moved, layers, another skin. */
public final class ImageFlow {
  private final Workbench bench;
  private final Choosers choosers;

  public ImageFlow(Workbench bench, Choosers choosers) {
    this.bench = bench;
    this.choosers = choosers;
  }

  /** Asks where an image or a source has gone. Other missing files follow it. */
  public void locate(String missing) {
    EditorState asked = bench.state();
    choosers
        .filesToOpen(
            Messages.of("files.locate", PathEdits.fileName(missing)),
            asked.images().folder(),
            Choosers.Kind.ANYTHING)
        .stream()
        .findFirst()
        .ifPresent(
            found ->
                bench
                    .jobs()
                    .quietly(
                        () -> Relocation.following(asked, missing, found),
                        moves -> {
                          if (bench.state().origin() == asked.origin()) {
                            bench
                                .editor()
                                .edit(
                                    Messages.of("edit.locate"),
                                    document -> Relocation.moved(document, moves));
                          }
                        },
                        () -> {}));
  }

  public void chooseLayers() {
    addLayers(
        choosers.filesToOpen(
            Messages.of("files.layers"), bench.state().images().folder(), Choosers.Kind.IMAGES));
  }

  public void addLayers(List<Path> images) {
    editWith(images, "edit.layers", SheetFiles::addLayers);
  }

  public void chooseSkin() {
    List<Path> images =
        choosers.filesToOpen(
            Messages.of("files.skin"), bench.state().images().folder(), Choosers.Kind.IMAGES);
    editWith(
        images.stream().limit(1).toList(),
        "edit.skin",
        (state, read) -> SheetFiles.swapImage(state, read.get(0)));
  }

  private void editWith(
      List<Path> images,
      String label,
      BiFunction<EditorState, List<SheetFiles.Candidate>, Snapshot> edit) {
    EditorState asked = bench.state();
    if (!images.isEmpty()) {
      bench
          .jobs()
          .start(
              Messages.of("job.opening", FileGroups.nameOf(images.get(0))),
              progress -> images.stream().map(SheetFiles.Candidate::read).toList(),
              read -> {
                if (bench.state().isOnSameSheetAs(asked)) {
                  bench.editor().apply(Messages.of(label), state -> edit.apply(state, read));
                }
              });
    }
  }

  /** Asks for an image that is no part of the document, and reads it. */
  public void chooseImage(Consumer<Pixels> receiver) {
    choosers
        .filesToOpen(
            Messages.of("files.backdrop"), bench.state().images().folder(), Choosers.Kind.IMAGES)
        .stream()
        .findFirst()
        .ifPresent(
            file ->
                bench
                    .jobs()
                    .start(
                        Messages.of("job.opening", FileGroups.nameOf(file)),
                        progress -> SheetImages.read(file, 0),
                        receiver));
  }
}
