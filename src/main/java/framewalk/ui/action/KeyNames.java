package framewalk.ui.action;

import javafx.scene.input.KeyCombination;

/** Keys as they are printed on a keyboard. */
final class KeyNames {
  private KeyNames() {}

  static String of(KeyCombination key) {
    return key.getDisplayText()
        .replace("↵", "Enter")
        .replace("Page ", "Page\u00a0")
        .replace("Numpad ", "")
        .replace("NumPad ", "")
        .replace("Add", "+")
        .replace("Plus", "+")
        .replace("Subtract", "-");
  }
}
