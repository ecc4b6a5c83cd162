package framewalk.model;

/**
 * An export that can be repeated.
 *
 * @param options the command line's options, by their names in camel case
 */
public record SavedExport(String format, String output, Extras options) {
  public SavedExport {
    Check.notBlank("an export's format", format);
  }

  public SavedExport withOutput(String output) {
    return new SavedExport(format, output, options);
  }
}
