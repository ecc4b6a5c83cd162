package framewalk.ui.export;

import framewalk.session.export.ExportPlan;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Many cards that the export dialog exports at once. The first stands for them in its preview.
 *
 * @param forFirst gives what a plan for all of them means for that card
 * @param run starts the export, which goes on after the dialog has closed
 */
record Batch(String name, UnaryOperator<ExportPlan> forFirst, Consumer<ExportPlan> run) {}
