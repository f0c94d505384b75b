package dev.lifeboard.client.build;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes TeaVM's readable output a fifth smaller, once gzipped, than TeaVM's own minifying does.
 * That gives each of 2,000 fields a name of its own, which does not compress. Here a field is named
 * after its place in its object, a virtual method is numbered, and the Closure Compiler does the
 * rest.
 */
final class Minifier {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** A class's name, its parent's, and the statements that clear its fields. */
  private static final Pattern CLASS =
      Pattern.compile(
          "^function ([\\w$]+)\\(\\) \\{\\s+(?:let a = this; )?([\\w$]+)\\.call\\([^}]*",
          Pattern.MULTILINE);

  private static final Pattern CLASS_WITHOUT_FIELDS =
      Pattern.compile("([\\w$]+) = \\$rt_classWithoutFields\\(([\\w$]+)\\)");

  /** TeaVM starts the name of every Java member with a dollar, and no browser's name starts so. */
  private static final Pattern MEMBER = Pattern.compile("\\.\\$[\\w$]+");

  /** A virtual method's name, in the table of classes. */
  private static final Pattern VIRTUAL =
      Pattern.compile("\"(\\$[\\w$]+)(?=\",\\s+\\$rt_wrapFunction)");

  /** The name and package of a lambda's class, which nothing asks for. */
  private static final Pattern LAMBDA_NAME =
      Pattern.compile("\"[\\w$<>]+\\$lambda\\$_\\d+_\\d+\",\\s+\\d+");

  private Minifier() {}

  static String minify(String readable) {
    CompilerOptions options = new CompilerOptions();
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
    WarningLevel.QUIET.setOptionsForWarningLevel(options);
    options.setLanguageOut(CompilerOptions.LanguageMode.ECMASCRIPT_2020);
    options.setEmitUseStrict(true);
    Compiler closure = new Compiler();
    SourceFile source = SourceFile.fromCode("script.js", readable);
    if (!closure.compile(List.of(), List.of(source), options).success) {
      throw new IllegalArgumentException("The Closure Compiler refused the script");
    }
    return closure.toSource();
  }

  static String withShortNames(String readable) {
    Map<String, String> parents = new HashMap<>();
    Map<String, List<String>> fields = new HashMap<>();
    for (Matcher type = CLASS_WITHOUT_FIELDS.matcher(readable); type.find(); ) {
      parents.put(type.group(1), type.group(2));
    }
    for (Matcher type = CLASS.matcher(readable); type.find(); ) {
      parents.put(type.group(1), type.group(2));
      fields.put(
          type.group(1), MEMBER.matcher(type.group()).results().map(MatchResult::group).toList());
    }
    Map<String, String> names = new HashMap<>();
    fields.forEach(
        (type, own) -> {
          int place = 0;
          for (String above = parents.get(type); above != null; above = parents.get(above)) {
            place += fields.getOrDefault(above, List.of()).size();
          }
          for (String field : own) {
            names.put(field, "." + LETTERS.charAt(place++));
          }
        });
    Map<String, String> methods = new HashMap<>();
    String renamed =
        VIRTUAL
            .matcher(LAMBDA_NAME.matcher(readable).replaceAll("0"))
            .replaceAll(
                method -> {
                  String name =
                      methods.computeIfAbsent(
                          method.group(1),
                          first -> "$" + Integer.toString(methods.size(), Character.MAX_RADIX));
                  names.put("." + method.group(1), "." + name);
                  return Matcher.quoteReplacement('"' + name);
                });
    return MEMBER
        .matcher(renamed)
        .replaceAll(
            member -> Matcher.quoteReplacement(names.getOrDefault(member.group(), member.group())));
  }
}
