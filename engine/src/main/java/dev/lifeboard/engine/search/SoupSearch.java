package dev.lifeboard.engine.search;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.AshFinder;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs numbered soups and counts what they leave. A soup's result depends on its series and number
 * alone, so any number of searches, a thread each, can share the numbers out.
 */
public final class SoupSearch {
  /** If most of this many first soups do not settle, the rule is given up. */
  private static final int TRIAL = 12;

  private final Soups soups;
  private final Rule rule;
  private final AshFinder ashFinder;
  private final Analyser analyser;

  public SoupSearch(UniverseFactory universes, Soups soups) {
    this.soups = soups;
    rule = RuleSpec.parse(soups.rule()).rule();
    ashFinder = new AshFinder(universes, rule);
    analyser = new Analyser(universes);
  }

  /** A soup, with words that say how to make it again. */
  public PatternFile file(long number) {
    String about = "Symmetry " + soups.symmetry().id() + ", seed " + soups.seed();
    return new PatternFile(soup(number), "Soup " + number, "", List.of(about), List.of());
  }

  /** Refuses a rule under which a search of so many soups would count next to nothing. */
  public void requireSettling(long wanted) {
    int trial = (int) Math.min(TRIAL, wanted);
    int settled = 0;
    for (int number = 0; number < trial && 2 * settled < trial; number++) {
      settled += ashFinder.ashOf(soup(number)) == null ? 0 : 1;
    }
    if (2 * settled < trial) {
      throw new InputException(
          "census.neverSettles",
          rule,
          trial - settled,
          trial,
          AshFinder.MAX_CELLS,
          AshFinder.MAX_GENERATIONS);
    }
  }

  /** Runs a batch, and shows each soup's tallies to a caller that wants the objects themselves. */
  public SearchResult run(BatchQueue.Batch batch, Consumer<Census.Tally> seen) {
    SearchResult result = new SearchResult(soups, Shard.WHOLE);
    for (long number = batch.first(); number < batch.end(); number++) {
      Board soup = soup(number);
      Census ash = ashFinder.ashOf(soup);
      if (ash == null) {
        Fate fate = Fate.of(analyser.identify(soup, RunLimit.USUAL, generations -> {}));
        result.addUnsettled(fate, new Find(1, List.of(number)));
      } else {
        for (Census.Tally tally : ash.tallies()) {
          result.addObject(tally.example().apgcode(), new Find(tally.count(), List.of(number)));
          seen.accept(tally);
        }
      }
      result.addDone(1);
    }
    return result;
  }

  /** When and where a soup makes an object that it leaves. */
  public AshFinder.Appearance appearance(long number, String apgcode) {
    AshFinder.Appearance found = ashFinder.appearance(soup(number), apgcode);
    if (found == null) {
      throw new InputException("search.absent", number, Excerpt.of(apgcode));
    }
    return found;
  }

  private Board soup(long number) {
    return Board.of(rule, Topology.INFINITE, soups.cells(number));
  }
}
