package framewalk.ui.layout;

import framewalk.session.OwnLayout;
import framewalk.slicing.ClipNames;
import framewalk.storage.UserFolder;
import framewalk.ui.files.SaveFlow;
import framewalk.ui.kit.Choice;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Notices;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for a name, and keeps the sheet's clips as a layout for other characters. */
final class SaveLayoutCard {
  private SaveLayoutCard() {}

  static void open(Workbench bench, SaveFlow saving, UserFolder home) {
    TextField name =
        Controls.explain(
            new TextField(ClipNames.stem(ClipNames.stem(bench.state().fileName()))),
            Words.of("tip.layout-name"));
    name.setId("layout-name");
    Button save =
        Controls.button(
            "keep-layout",
            Words.of("action.save"),
            () -> {
              bench.cards().close();
              saveOrAsk(bench, saving, home, OwnLayout.of(name.getText().strip(), bench.state()));
            });
    save.disableProperty().bind(name.textProperty().map(String::isBlank));
    VBox content =
        Controls.column(
            "card-body", name, Controls.paragraph(Words.of("card.saveLayoutHint"), "hint"));
    content.setPrefWidth(380);
    bench
        .cards()
        .show(
            Words.of("card.saveLayout"),
            content,
            Controls.button("cancel", Words.of("card.cancel"), bench.cards()::close),
            save);
    name.requestFocus();
    name.selectAll();
  }

  private static void saveOrAsk(
      Workbench bench, SaveFlow saving, UserFolder home, OwnLayout layout) {
    Runnable save =
        () ->
            bench
                .jobs()
                .write(
                    () -> layout.save(home),
                    () ->
                        bench
                            .notices()
                            .report(
                                Notices.Kind.INFO, Words.of("notice.layoutSaved", layout.name())));
    Runnable ask =
        () ->
            saving.ask(
                Words.of("ask.replaceLayout", layout.name()),
                Words.of("ask.replaceLayoutDetail"),
                new Choice(Words.of("ask.replaceIt"), save));
    bench
        .jobs()
        .inTurn(() -> layout.isNameTaken(home), taken -> (taken ? ask : save).run(), () -> {});
  }
}
