package framewalk;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists what a caller can rely on, one fact a line. A change that breaks a caller removes or
 * changes a line, and a safe addition only adds lines.
 */
final class ApiListing {
  private static final int SEEN_BY_CALLERS =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  private ApiListing() {}

  static List<String> ofPackages(String... packages) {
    return new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(packages).stream()
            .map(JavaClass::reflect)
            .filter(ApiListing::isVisible)
            .flatMap(type -> of(type).stream())
            .sorted()
            .toList();
  }

  static List<String> of(Class<?> type) {
    return Stream.of(
            Stream.of(heading(type)),
            Stream.concat(
                    Stream.ofNullable(type.getGenericSuperclass()),
                    Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class && parent != Record.class)
                .map(parent -> "is a " + parent.getTypeName()),
            Stream.of(type.getDeclaredFields())
                .filter(ApiListing::isOffered)
                .map(ApiListing::field),
            Stream.of(type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(ApiListing::isOffered)
                .map(ApiListing::signature))
        .flatMap(facts -> facts)
        .map(fact -> (type.getName() + ": " + fact).replaceAll("java\\.lang\\.(?=[A-Z])", ""))
        .toList();
  }

  private static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  /** Leaves out the methods that every object has, whether or not it overrides them. */
  private static boolean isOffered(Member member) {
    return isVisible(member.getModifiers())
        && !member.isSynthetic()
        && !List.of("equals", "hashCode", "toString").contains(member.getName());
  }

  /** Holds the lists that cannot grow without breaking a switch, a pattern or an implementation. */
  private static String heading(Class<?> type) {
    if (type.isEnum()) {
      return "enum "
          + list(Stream.of(type.getEnumConstants()).map(each -> ((Enum<?>) each).name()));
    }
    String variables = variables(type.getTypeParameters());
    if (type.isRecord()) {
      return "record "
          + variables
          + list(Stream.of(type.getRecordComponents()).map(RecordComponent::getName));
    }
    String kind = type.isInterface() ? "interface" : modifiers(type.getModifiers()) + "class";
    String permitted =
        type.isSealed()
            ? "permits "
                + list(Stream.of(type.getPermittedSubclasses()).map(Class::getName).sorted())
                + " "
            : "";
    Stream<String> toImplement =
        Stream.of(type.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .map(Method::getName)
            .sorted();
    return kind + " " + variables + permitted + "with abstract methods " + list(toImplement);
  }

  /** A constant's value is listed too, since the compiler copies it into the caller. */
  private static String field(Field field) {
    String line =
        modifiers(field.getModifiers())
            + typeOf(field.getGenericType(), field.getAnnotatedType())
            + " "
            + field.getName();
    boolean constant = field.getType().isPrimitive() || field.getType() == String.class;
    try {
      return constant && Modifier.isStatic(field.getModifiers())
          ? line + " = " + field.get(null)
          : line;
    } catch (IllegalAccessException e) {
      throw new AssertionError(e);
    }
  }

  private static String signature(Executable member) {
    String name =
        member instanceof Method method
            ? typeOf(method.getGenericReturnType(), method.getAnnotatedReturnType())
                + " "
                + method.getName()
            : "new";
    Type[] thrown = member.getGenericExceptionTypes();
    return modifiers(member.getModifiers())
        + variables(member.getTypeParameters())
        + name
        + list(
            Stream.of(member.getParameters())
                .map(
                    each ->
                        typeOf(each.getParameterizedType(), each.getAnnotatedType())
                            + (each.isVarArgs() ? "..." : "")))
        + (thrown.length == 0 ? "" : " throws " + list(Stream.of(thrown).map(Type::getTypeName)));
  }

  private static String typeOf(Type type, AnnotatedType annotated) {
    return type.getTypeName() + (annotated.isAnnotationPresent(Nullable.class) ? "?" : "");
  }

  private static String variables(TypeVariable<?>[] variables) {
    return Stream.of(variables)
        .map(
            each ->
                "<"
                    + each
                    + " extends "
                    + list(Stream.of(each.getBounds()).map(Type::getTypeName))
                    + "> ")
        .collect(Collectors.joining());
  }

  private static String modifiers(int modifiers) {
    return Modifier.toString(modifiers & SEEN_BY_CALLERS) + " ";
  }

  private static String list(Stream<String> items) {
    return items.collect(Collectors.joining(", ", "(", ")"));
  }
}
