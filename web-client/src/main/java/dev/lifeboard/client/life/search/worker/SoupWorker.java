package dev.lifeboard.client.life.search.worker;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.kernel.BrowserBackends;
import dev.lifeboard.client.life.library.TallyReports;
import dev.lifeboard.client.protocol.search.BatchReport;
import dev.lifeboard.client.protocol.search.SoupProtocol;
import dev.lifeboard.client.protocol.search.SoupReport;
import dev.lifeboard.client.protocol.search.SoupRequest;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.AshFinder;
import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.search.CatagolueSoup;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.SoupSearch;
import dev.lifeboard.engine.search.Soups;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** Runs soups for the Search tab and for Experiments. To stop either, the page ends its workers. */
public final class SoupWorker {
  private final UniverseFactory universes = new UniverseFactory(BrowserBackends.best());
  private final Set<String> reported = new HashSet<>();
  private final Map<Soups, SoupSearch> latest = new HashMap<>();

  private SoupWorker() {
    WorkerHost host = new WorkerHost();
    host.answer(
        SoupProtocol.RULE, rule -> JSString.valueOf(plainRule(rule.stringValue()).source()));
    host.on(SoupProtocol.TRIAL, request -> searchFor(request).requireSettling(Soups.MAX));
    host.answer(SoupProtocol.RUN, this::run);
    host.answer(SoupProtocol.SHOW, this::show);
    host.answerLater(SoupProtocol.CATAGOLUE, SoupWorker::catagolue);
    new TrialCommands(universes).register(host);
  }

  public static void main(String[] args) {
    new SoupWorker();
  }

  private static Rule plainRule(String text) {
    return RuleSpec.parse(text).rule().withoutMarks();
  }

  private SoupSearch searchFor(SoupRequest request) {
    if (!latest.containsKey(request.soups())) {
      latest.clear();
    }
    return latest.computeIfAbsent(request.soups(), soups -> new SoupSearch(universes, soups));
  }

  private BatchReport run(SoupRequest request) {
    List<Census.Tally> examples = new ArrayList<>();
    SearchResult result =
        searchFor(request)
            .run(
                request.batch(),
                tally -> {
                  if (reported.add(tally.example().apgcode())) {
                    examples.add(tally);
                  }
                });
    return BatchReport.of(result, TallyReports.of(examples));
  }

  private SoupReport show(SoupRequest request) {
    SoupSearch search = searchFor(request);
    long number = request.batch().first();
    PatternFile soup = search.file(number);
    if (request.text.isEmpty()) {
      return SoupReport.of(rleOf(soup), null, 0);
    }
    AshFinder.Appearance found = search.appearance(number, request.text);
    return SoupReport.of(rleOf(soup), found.box(), found.generation());
  }

  private static Later<SoupReport> catagolue(SoupRequest request) {
    Soups chosen = request.soups();
    CatagolueSoup soup = CatagolueSoup.parse(request.text, chosen.symmetry(), chosen.rule());
    return Later.from(sha256(soup.seed()), Message.of("search.catagolue.insecure"))
        .map(hash -> soup.file(((Int8Array) hash).copyToJavaArray(), plainRule(soup.rule())))
        .map(file -> SoupReport.of(rleOf(file), null, 0));
  }

  /** With its position, so that it opens where the search ran it. */
  private static String rleOf(PatternFile soup) {
    Box box = soup.board().cells().bounds();
    String position = box == null ? "" : "#CXRLE Pos=" + box.x() + "," + box.y() + "\n";
    return position + Format.RLE.write(soup);
  }

  /** Fails on a page that is served neither over HTTPS nor from localhost. */
  @JSBody(
      params = "text",
      script =
          "return Promise.resolve()"
              + ".then(function () { return crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)); })"
              + ".then(function (hash) { return new Int8Array(hash); });")
  private static native JSObject sha256(String text);
}
