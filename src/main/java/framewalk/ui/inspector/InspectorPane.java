package framewalk.ui.inspector;

import framewalk.ui.action.Action;
import framewalk.ui.control.Controls;
import framewalk.ui.files.ImageFlow;
import framewalk.ui.kit.Workbench;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** The sections, in a column that scrolls when rare ones are unfolded. */
public final class InspectorPane {
  private final ScrollPane pane = new ScrollPane();

  public InspectorPane(Workbench bench, ImageFlow images, Action layout) {
    Stream<Section> sections =
        Stream.of(
            GridSection.of(bench, layout),
            FramesSection.of(bench),
            PlaybackSection.of(bench),
            HotspotSection.of(bench),
            WalkSection.of(bench),
            MarksSection.of(bench),
            LayersSection.of(bench, images),
            LookSection.of(bench),
            PreviewSection.of(bench),
            FaultsSection.of(bench));
    pane.setContent(Controls.column("inspector", sections.map(Section::node).toArray(Node[]::new)));
    pane.setId("inspector");
    pane.getStyleClass().add("side-pane");
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    pane.setMinWidth(268);
    bench.whenAnotherOpens(() -> pane.setVvalue(0));
  }

  public Node node() {
    return pane;
  }
}
