package dev.lifeboard.client.find;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.LibraryPattern;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.parse.NamedRule;
import dev.lifeboard.engine.rule.parse.RuleAliases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.core.JSString;

/** The entries of Life's named rules and of its library's patterns. */
final class LifeEntries {
  private final LifeLink life;
  private final Consumer<Message> warn;
  private final Library library = new Library();
  private final List<Entry> entries = new ArrayList<>();
  private int edition;

  LifeEntries(LifeLink life, Consumer<Message> warn) {
    this.life = life;
    this.warn = warn;
  }

  Later<Library> load() {
    return library.load();
  }

  List<Entry> list() {
    if (edition != library.edition()) {
      edition = library.edition();
      entries.clear();
      NamedRule.ALL.forEach(rule -> addRule(Texts.of(rule.name()), rule.spelling()));
      library.search("").forEach(this::addPattern);
      RuleAliases.all().forEach(this::addRule);
    }
    return entries;
  }

  private void addRule(String name, String spelling) {
    add(
        name,
        Texts.of("find.rule", spelling),
        "",
        () -> life.call(LifeProtocol.SET_RULE, JSString.valueOf(spelling)));
  }

  private void addPattern(LibraryPattern pattern) {
    add(
        pattern.name(),
        Texts.of("feature.patterns") + " › " + Texts.of("patterns.group." + pattern.group()),
        pattern.ruleName(),
        () -> life.open(Data.create().put("pattern", pattern.rle(life.field())), Origin.PATTERN));
  }

  private void add(String name, String place, String about, Supplier<Later<?>> action) {
    entries.add(new Entry(name, place, about, "", "", () -> action.get().otherwise(warn)));
  }
}
