package framewalk.formats.godot;

/** A {@code .tres} or {@code .tscn} being written: headings, each followed by its properties. */
final class ResourceText {
  private final StringBuilder text = new StringBuilder();

  ResourceText(String heading) {
    text.append('[').append(heading).append(" format=3]\n");
  }

  /** A relative path starts from the file that is written, so it works in any folder. */
  String external(String type, String path, String id) {
    heading("ext_resource", "type", type, "path", path, "id", id);
    return "ExtResource(" + Literals.string(id) + ")";
  }

  ResourceText subResource(String type, String id) {
    return heading("sub_resource", "type", type, "id", id);
  }

  ResourceText node(String name, String type, String parent) {
    return heading("node", "name", name, "type", type, "parent", parent);
  }

  ResourceText heading(String tag, String... keysAndTexts) {
    text.append("\n[").append(tag);
    for (int i = 0; i < keysAndTexts.length; i += 2) {
      text.append(' ').append(keysAndTexts[i]).append('=');
      text.append(Literals.string(keysAndTexts[i + 1]));
    }
    text.append("]\n");
    return this;
  }

  ResourceText set(String property, Object literal) {
    text.append(property).append(" = ").append(literal).append('\n');
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
