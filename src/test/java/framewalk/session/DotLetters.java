package framewalk.session;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.slicing.rough.Spoiled;
import java.util.Map;

/** Writes on a sheet in letters of three by five dots, so that no font is needed. */
final class DotLetters {
  private DotLetters() {}

  static Spoiled written(Spoiled sheet, String text, int x, int y, int color) {
    Map<Character, String> letters =
        Map.of(
            'W',
            "101101101111101",
            'A',
            "010101111101101",
            'L',
            "100100100100111",
            'K',
            "101110100110101",
            'T',
            "111010010010010",
            'O',
            "010101101101010",
            ' ',
            "000000000000000");
    Pixels image = sheet.image().crop(sheet.image().bounds());
    for (int i = 0; i < text.length(); i++) {
      for (int dot = 0; dot < 15; dot++) {
        if (letters.get(text.charAt(i)).charAt(dot) == '1') {
          image.fill(new Rect(x + 8 * i + dot % 3 * 2, y + dot / 3 * 2, 2, 2), color);
        }
      }
    }
    return new Spoiled(image, sheet.art(), sheet.grid());
  }
}
