package framewalk.session.pack;

import framewalk.edit.ClipListEdits;
import framewalk.edit.PathEdits;
import framewalk.formats.read.SourceFile;
import framewalk.image.ImageFiles;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.session.assets.SheetImages;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.clips.ClipOrder;
import framewalk.slicing.clips.FileGroups;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins and splits entries. The results hold on the next scan once their clip files are saved. */
public final class JoinAndSplit {
  private JoinAndSplit() {}

  /**
   * One entry with the clips of them all, named for the first. Stills become frames or strips.
   * Slow.
   */
  public static PackEntry join(List<PackEntry> entries) {
    entries.stream()
        .filter(entry -> entry.kind() == PackEntry.Kind.UNREAD)
        .findFirst()
        .ifPresent(PackEntry::load);
    List<LoadedDocument> parts = new ArrayList<>();
    List<Path> stills = new ArrayList<>();
    for (PackEntry entry : entries) {
      if (entry.kind() == PackEntry.Kind.STILL) {
        stills.add(entry.files().get(0));
      } else {
        parts.add(entry.load());
      }
    }
    if (!stills.isEmpty()) {
      parts.add(Opener.open(stills, SheetOptions.AUTO));
    }
    Path base = parts.get(0).images().folder();
    Document joined = parts.get(0).document().withExports(List.of());
    for (LoadedDocument part : parts.subList(1, parts.size())) {
      joined =
          ClipListEdits.addAllOf(
              joined, PathEdits.rebased(part.document(), part.images().folder(), base));
    }
    PackEntry first =
        entries.stream()
            .filter(entry -> entry.kind() == PackEntry.Kind.ANIMATED)
            .findFirst()
            .orElse(entries.get(0));
    List<Path> files = entries.stream().flatMap(entry -> entry.files().stream()).toList();
    return entryOf(first.name(), first.folder(), ClipOrder.idleFirst(joined), base, files);
  }

  /**
   * An entry for each strip or set of frames, with its clips as they are. Files that gave no clip
   * stay with the first, or become entries if there is nothing else to split. A single clip of
   * several images gives one for each. One sheet gives itself. Slow.
   */
  public static List<PackEntry> split(PackEntry entry) {
    List<PackEntry> pieces = new ArrayList<>();
    Set<Path> left = new LinkedHashSet<>(entry.files());
    List<List<Clip>> groups = bySharedSheets(entry.document());
    for (List<Clip> clips : groups) {
      Document piece = withOnly(entry.document(), clips);
      List<Path> files = filesOf(piece, entry.base());
      if (groups.size() > 1
          || files.size() < entry.files().size() - entry.clipFile().stream().count()) {
        files.forEach(left::remove);
        String name =
            groups.size() == 1
                ? entry.name()
                : clips.size() == 1 ? clips.get(0).name() : SourceFile.wholeStemOf(files.get(0));
        pieces.add(entryOf(name, entry.folder(), piece, entry.base(), files));
      }
    }
    List<Path> images = left.stream().filter(ImageFiles::isImage).toList();
    if (groups.size() > 1) {
      PackEntry first = pieces.get(0);
      pieces.set(
          0,
          entryOf(
              first.name(),
              first.folder(),
              first.document(),
              first.base(),
              Stream.concat(first.files().stream(), images.stream()).toList()));
      return pieces;
    }
    if (pieces.isEmpty() && images.size() <= 1) {
      return List.of(entry);
    }
    List<List<Path>> rest =
        pieces.isEmpty()
            ? images.stream().map(List::of).toList()
            : FileGroups.of(images).stream().map(FileGroups.Group::files).toList();
    for (List<Path> files : rest) {
      LoadedDocument opened = Opener.open(files, SheetOptions.AUTO);
      pieces.add(
          entryOf(
              opened.name(), entry.folder(), opened.document(), opened.images().folder(), files));
    }
    return pieces;
  }

  /** Clips that have an image in common stay together. */
  private static List<List<Clip>> bySharedSheets(Document document) {
    int[] groupOf = IntStream.range(0, document.sheets().size()).toArray();
    List<Clip> clips = document.clips().stream().filter(clip -> !clip.frames().isEmpty()).toList();
    for (Clip clip : clips) {
      int group = groupOf[clip.frames().get(0).sheet()];
      Set<Integer> met =
          clip.frames().stream().map(frame -> groupOf[frame.sheet()]).collect(Collectors.toSet());
      Arrays.setAll(groupOf, sheet -> met.contains(groupOf[sheet]) ? group : groupOf[sheet]);
    }
    return List.copyOf(
        clips.stream()
            .collect(
                Collectors.groupingBy(
                    clip -> groupOf[clip.frames().get(0).sheet()],
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values());
  }

  private static Document withOnly(Document document, List<Clip> clips) {
    List<Integer> used =
        clips.stream()
            .flatMap(clip -> clip.frames().stream())
            .map(Frame::sheet)
            .distinct()
            .toList();
    return Document.of(
        used.stream().map(document.sheets()::get).toList(),
        clips.stream()
            .map(clip -> clip.withEachFrame(frame -> frame.withSheet(used.indexOf(frame.sheet()))))
            .toList());
  }

  private static List<Path> filesOf(Document document, Path base) {
    return Stream.concat(
            PathEdits.imagesOf(document).stream(), PathEdits.sourcesOf(document).stream())
        .map(new SheetImages(base)::locate)
        .distinct()
        .toList();
  }

  private static PackEntry entryOf(
      String name, String folder, Document document, Path base, List<Path> files) {
    Set<Path> used = Set.copyOf(filesOf(document, base));
    Document marked =
        CardFiles.with(
            document, base, files.stream().filter(file -> !used.contains(file)).toList());
    String safe = name.replaceAll("[/\\\\:*?\"<>|]", "_");
    LoadedDocument.Guess guess =
        new LoadedDocument.Guess(safe, Map.of(), List.of(), /* drafted= */ false);
    return new PackEntry(
        PackEntry.Kind.ANIMATED, safe, folder, files, CardDocuments.placed(marked, base, guess));
  }
}
