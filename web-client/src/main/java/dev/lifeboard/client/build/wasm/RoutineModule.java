package dev.lifeboard.client.build.wasm;

import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.wasm.WasmModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Translates the engine's {@link Routine routines}, and the static methods that they call, from JVM
 * bytecode into one WebAssembly module. Each is exported under the name of its class, and takes the
 * three integers of {@link Routine#run}. The module imports the methods of {@link Stepper}.
 */
public final class RoutineModule {
  private static final String STEPPER = Type.getInternalName(Stepper.class);

  private final Map<String, ClassNode> classes = new HashMap<>();

  /** Every function in the order of its number: the stepper's, and then those to translate. */
  private final List<Function> functions = new ArrayList<>();

  private record Function(ClassNode owner, MethodNode method) {
    int integers() {
      return MethodTranslator.integersIn(method.desc);
    }

    boolean returns() {
      return Type.getReturnType(method.desc).getSort() != Type.VOID;
    }
  }

  private RoutineModule() {}

  /**
   * The bytes of the module.
   *
   * @throws IllegalArgumentException naming the place, if a routine does more than it may
   */
  public static byte[] of(List<Class<?>> routines, boolean sharedMemory) {
    return new RoutineModule().assemble(routines, new WasmModule(sharedMemory));
  }

  private byte[] assemble(List<Class<?>> routines, WasmModule module) {
    for (MethodNode method : read(STEPPER).methods) {
      Function imported = new Function(read(STEPPER), method);
      functions.add(imported);
      module.importFunction(method.name, imported.integers(), imported.returns());
    }
    String run = read(Type.getInternalName(Routine.class)).methods.get(0).desc;
    for (Class<?> routine : routines) {
      numberOf(Type.getInternalName(routine), "run", run);
    }
    return translate(routines.stream().map(Class::getName).toList(), module);
  }

  /**
   * The module of a stepper that keeps to what routines may use. It exports each of its methods.
   */
  public static byte[] ofStepper(Class<? extends Stepper> stepper, boolean sharedMemory) {
    RoutineModule translated = new RoutineModule();
    List<MethodNode> methods = translated.read(STEPPER).methods;
    methods.forEach(
        method -> translated.numberOf(Type.getInternalName(stepper), method.name, method.desc));
    return translated.translate(
        methods.stream().map(method -> method.name).toList(), new WasmModule(sharedMemory));
  }

  /**
   * The last functions so far are exported, under these names, and any before them are imported.
   */
  private byte[] translate(List<String> names, WasmModule module) {
    int imports = functions.size() - names.size();
    // Translating a function adds those that it calls to the end of the list.
    for (int number = imports; number < functions.size(); number++) {
      Function function = functions.get(number);
      Inliner.expand(function.method, call -> methodOf(call.owner, call.name, call.desc));
      module.addFunction(
          number - imports < names.size() ? names.get(number - imports) : null,
          function.integers(),
          function.returns(),
          new MethodTranslator(
                  function.owner.name,
                  function.method,
                  call -> numberOf(call.owner, call.name, call.desc))
              .body());
    }
    return module.bytes();
  }

  private MethodNode methodOf(String owner, String name, String descriptor) {
    return read(owner).methods.stream()
        .filter(each -> each.name.equals(name) && each.desc.equals(descriptor))
        .findFirst()
        .orElseThrow();
  }

  private int numberOf(String owner, String name, String descriptor) {
    Function function = new Function(read(owner), methodOf(owner, name, descriptor));
    if (!functions.contains(function)) {
      functions.add(function);
    }
    return functions.indexOf(function);
  }

  private ClassNode read(String name) {
    return classes.computeIfAbsent(
        name,
        unread -> {
          try (InputStream bytes = RoutineModule.class.getResourceAsStream("/" + name + ".class")) {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
            return node;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
