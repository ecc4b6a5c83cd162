package framewalk.session;

import framewalk.session.clipboard.Clipboard;
import framewalk.session.clipboard.CopyPaste;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.FilePolling;
import framewalk.session.editor.FileSync;
import framewalk.session.growth.GrowthWatch;
import framewalk.session.lab.WalkLab;
import framewalk.session.preview.FrameSelection;
import framewalk.session.preview.Transport;
import framewalk.session.recovery.Recovery;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import java.util.function.LongSupplier;

/**
 * What lasts as long as one document is open. Its parts listen only to each other, so once it is
 * closed and dropped, nothing keeps its listeners or pixels.
 */
public record DocumentSession(
    Editor editor,
    Transport transport,
    FrameSelection frames,
    CopyPaste copyPaste,
    WalkLab walkLab,
    Jobs jobs,
    FileSync sync,
    FilePolling polling,
    GrowthWatch growth,
    Recovery recovery) {

  /** Takes {@code jobs} for its own, and closes them with itself. */
  public static DocumentSession start(
      EditorState first, Jobs jobs, UserFolder home, LongSupplier nanoClock, Clipboard clipboard) {
    Editor editor = new Editor(first, jobs);
    Transport transport = new Transport(editor);
    FrameSelection frames = new FrameSelection(editor, transport);
    return new DocumentSession(
        editor,
        transport,
        frames,
        new CopyPaste(clipboard, editor, frames),
        new WalkLab(editor, transport, jobs),
        jobs,
        new FileSync(editor, jobs),
        new FilePolling(editor, jobs),
        new GrowthWatch(editor, jobs, home),
        Recovery.of(editor, jobs, home, nanoClock));
  }

  /** Follows changes in the document's files, and copies unsaved work. To be called often. */
  public void checkFiles() {
    sync.look();
    polling.look();
    growth.look();
    recovery.check();
  }

  /** For when the user has saved or chosen not to. A write that is under way still lands. */
  public void close() {
    recovery.finish();
    jobs.close();
  }
}
