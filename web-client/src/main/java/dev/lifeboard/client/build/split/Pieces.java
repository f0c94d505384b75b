package dev.lifeboard.client.build.split;

import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import dev.lifeboard.client.build.split.Piece.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Takes TeaVM's readable output apart, and notes what each piece wants: a variable by its name, a
 * class that is ready for instances as "class NAME", a virtual method as ".NAME", and a string as
 * "#INDEX".
 */
final class Pieces {
  final List<Piece> all = new ArrayList<>();

  /** The variables that are assigned after their declaration. */
  final Set<String> changing = new HashSet<>();

  private Kind statements = Kind.EARLY;

  Pieces(String readable) {
    // The script is one call, whose argument is a function with all the code.
    Node module = parse(readable).getLastChild().getFirstChild().getLastChild();
    childrenOf(module.getLastChild()).forEach(this::addStatement);
  }

  static Node parse(String source) {
    Compiler closure = new Compiler();
    closure.initOptions(new CompilerOptions());
    Node script = closure.parse(SourceFile.fromCode("script.js", source));
    if (closure.hasErrors()) {
      throw new IllegalArgumentException("Could not read the script: " + closure.getErrors());
    }
    return script;
  }

  static boolean isCallOf(Node node, String function) {
    return node.isCall() && node.getFirstChild().matchesName(function);
  }

  Piece add(Kind kind, Node code, String... wantedBy) {
    Piece piece = new Piece(kind, code, wantedBy);
    NodeUtil.visitPreOrder(code, node -> note(node, piece.wants));
    all.add(piece);
    return piece;
  }

  private void note(Node node, Set<String> wants) {
    Node parent = node.getParent();
    if (node.isGetProp()) {
      wants.add("." + node.getString());
    } else if (isCallOf(node, "$rt_s")) {
      wants.add("#" + (int) node.getLastChild().getDouble());
    } else if (node.isName() && parent != null) {
      wants.add(node.getString());
      boolean first = node == parent.getFirstChild();
      // Nothing is an instance of a class that has not been set up, so testing for it is free.
      if (first || !parent.isInstanceOf()) {
        wants.add("class " + node.getString());
      }
      if (first && (NodeUtil.isAssignmentOp(parent) || parent.isInc() || parent.isDec())) {
        changing.add(node.getString());
      }
    }
  }

  private void addStatement(Node statement) {
    Node call = statement.isExprResult() ? statement.getFirstChild() : statement;
    if (statement.isLet()) {
      for (Node name : childrenOf(statement)) {
        declare(new Node(statement.getToken(), name), name);
      }
    } else if (statement.isFunction()) {
      declare(statement, statement.getFirstChild());
    } else if (isCallOf(call, "$rt_metadata")) {
      addClasses(childrenOf(call.getLastChild()).iterator());
      statements = Kind.LATE;
    } else if (isCallOf(call, "$rt_stringPool")) {
      int index = 0;
      for (Node string : childrenOf(call.getLastChild())) {
        add(Kind.STRING, string, "#" + index++);
      }
    } else if (statements == Kind.LATE && call.isCall() && call.getFirstChild().isFunction()) {
      addCallbacks(childrenOf(call.getFirstChild().getLastChild()));
    } else {
      add(statements, statement);
    }
  }

  private void declare(Node declaration, Node name) {
    boolean function =
        declaration.isFunction() || (name.hasChildren() && name.getFirstChild().isFunction());
    Piece piece = add(function ? Kind.FUNCTION : statements, declaration, name.getString());
    piece.wants.remove("class " + name.getString());
    if (name.matchesName("$rt_doublecls")) {
      // It boxes only for reflection, and a boxed double brings all the code that prints one.
      piece.wants.removeAll(Set.of("jl_Double_valueOf", "class jl_Double_valueOf"));
    }
  }

  /** Each is itself, its name, a package if it has a name, five more facts, and its methods. */
  private void addClasses(Iterator<Node> table) {
    while (table.hasNext()) {
      Node type = table.next();
      Node name = table.next();
      Node entry = IR.arraylit(type, name);
      for (int facts = name.isStringLit() ? 6 : 5; facts > 0; facts--) {
        entry.addChildToBack(table.next());
      }
      String ready = "class " + type.getString();
      add(Kind.CLASS, entry, ready);
      for (Iterator<Node> methods = childrenOf(table.next()).iterator(); methods.hasNext(); ) {
        Node method = methods.next();
        Node parts = IR.arraylit(type.cloneNode(), method, methods.next());
        add(Kind.METHOD, parts, ready, "." + method.getString());
      }
    }
  }

  /** After "let c", each "c = NAME.prototype" begins the methods that JavaScript may call. */
  private void addCallbacks(List<Node> body) {
    String type = "";
    for (Node statement : body.subList(1, body.size())) {
      if (statement.getFirstFirstChild().matchesName("c")) {
        type = statement.getFirstChild().getLastChild().getFirstChild().getString();
        continue;
      }
      Node prototype = IR.getprop(IR.name(type), "prototype");
      NodeUtil.visitPostOrder(
          statement,
          node -> {
            if (node.matchesName("c")) {
              node.replaceWith(prototype.cloneTree());
            }
          });
      add(Kind.LATE, statement, "class " + type);
    }
  }

  /** Detaches them. */
  private static List<Node> childrenOf(Node parent) {
    List<Node> children = new ArrayList<>();
    while (parent.hasChildren()) {
      children.add(parent.removeFirstChild());
    }
    return children;
  }
}
